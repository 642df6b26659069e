"""A made-up language, in which every message is its English between brackets."""

from babel.messages.catalog import Catalog

from scripts import catalogue
from tidehall.i18n.catalogues import Catalogues


def bracketed(folder, language="de"):
    made = Catalog(locale=language)
    for message, _ in catalogue.messages():
        plural = isinstance(message, tuple)
        made.add(message, [f"⟦{form}⟧" for form in message] if plural else f"⟦{message}⟧")
    (folder / f"{language}.po").write_bytes(catalogue.written(made))
    return Catalogues(folder)
