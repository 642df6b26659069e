"""Collect every message into locale/tidehall.pot, and bring each language's file up to date."""

import ast
import io
import json
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from tidehall.web.client.modules import MESSAGE_CALL

PACKAGE = Path(__file__).parent.parent / "src/tidehall"
TEMPLATE = PACKAGE / "i18n/locale/tidehall.pot"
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


def python_messages(path):
    """Babel's own reader does not look inside f-strings."""
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        places = PYTHON_CALLS.get(ast.unparse(call.func).rpartition(".")[2], ())
        given = [call.args[place - 1] for place in places if place <= len(call.args)]
        if given and all(isinstance(each, ast.Constant) for each in given):
            yield given[0].value if len(given) == 1 else tuple(each.value for each in given)


def messages():
    """Each message with its file; one with plural forms is a pair."""
    for path in sorted(PACKAGE.rglob("*.py")):
        for message in python_messages(path):
            yield message, path
    for path in sorted(CLIENT.rglob("*.js")):
        for single, one, many in MESSAGE_CALL.findall(path.read_text(encoding="utf-8")):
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
        language.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        path.write_bytes(written(language, no_location=True))


if __name__ == "__main__":
    main()
