"""gettext for the text screen. Each caller's task has its own language."""

from contextvars import ContextVar

from tidehall.catalogues import Catalogues

catalogue = ContextVar("catalogue", default=Catalogues().best([]))  # noqa: B039 (it is frozen)


def _(message: str, /, **values: object) -> str:
    return catalogue.get().gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return catalogue.get().ngettext(one, many, n).format(n=n, **values)


def dollars(amount: int) -> str:
    return f"${amount:,}"
