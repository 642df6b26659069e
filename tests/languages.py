"""A made-up language, in which every message is its English between brackets."""

from functools import cache

from babel.messages.catalog import Catalog

from scripts import catalogue
from tidehall.i18n.catalogues import Catalogues


@cache
def messages():
    """Collecting them parses all of the source."""
    return [message for message, _ in catalogue.messages()]


@cache
def _bracketed_file(language):
    made = Catalog(locale=language)
    for message in messages():
        plural = isinstance(message, tuple)
        made.add(message, [f"⟦{form}⟧" for form in message] if plural else f"⟦{message}⟧")
    return catalogue.written(made)


def bracketed(folder, language="de"):
    (folder / f"{language}.po").write_bytes(_bracketed_file(language))
    return Catalogues(folder)
