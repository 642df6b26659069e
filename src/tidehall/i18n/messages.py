"""gettext for commands and the text screen. Each caller's task has its own language."""

from contextvars import ContextVar
from datetime import datetime

from tidehall.errors import worded_moment
from tidehall.i18n.catalogues import Catalogues

CATALOGUES = Catalogues()
catalogue = ContextVar("catalogue", default=CATALOGUES.best([]))  # noqa: B039 (it is frozen)


def _(message: str, /, **values: object) -> str:
    return catalogue.get().gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return catalogue.get().ngettext(one, many, n).format(n=n, **values)


def dollars(amount: int) -> str:
    return f"${catalogue.get().number(amount)}"


def day(at: datetime) -> str:
    return at.strftime(_("%Y-%m-%d"))


def moment(at: datetime) -> str:
    return worded_moment(at, catalogue.get().gettext)
