"""Collect every message into locale/tidehall.pot, and bring each language's file up to date."""

import io
import json
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "src/tidehall"
TEMPLATE = PACKAGE / "locale/tidehall.pot"
CLIENT = PACKAGE / "web/static/js"

# Which argument of each is the message.
PYTHON_CALLS = {
    "Refusal": (2,),
    "IllegalMove": (2,),
    "BadRecord": (1,),
    "gettext": (1,),
    "_": (1,),
    "ngettext": (1, 2),
}

# Babel's JavaScript reader loses its place in nested template literals, which htm is full of.
_STRING = r'"(?:[^"\\]|\\.)*"'
CLIENT_CALL = re.compile(rf"\bt\(\s*({_STRING})|\btn\(\s*({_STRING}),\s*({_STRING})")


def messages():
    """Each message with its file; one with plural forms is a pair."""
    for path in sorted(PACKAGE.rglob("*.py")):
        for _, message, *_ in extract_from_file("python", path, PYTHON_CALLS):
            yield message, path
    for path in sorted(CLIENT.rglob("*.js")):
        for single, one, many in CLIENT_CALL.findall(path.read_text(encoding="utf-8")):
            yield json.loads(single) if single else (json.loads(one), json.loads(many)), path


def template():
    catalogue = Catalog(project="Tidehall", charset="utf-8")
    for message, path in messages():
        catalogue.add(message, locations=[(path.relative_to(PACKAGE).as_posix(), None)])
    return catalogue


def written(catalogue, **options):
    buffer = io.BytesIO()
    write_po(buffer, catalogue, width=100, ignore_obsolete=True, **options)
    return buffer.getvalue()


def main():
    TEMPLATE.write_bytes(written(template(), omit_header=True))
    for path in TEMPLATE.parent.glob("*.po"):
        language = read_po(io.BytesIO(path.read_bytes()), locale=path.stem)
        language.update(template(), update_creation_date=False)
        path.write_bytes(written(language))


if __name__ == "__main__":
    main()
