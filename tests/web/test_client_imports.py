"""The client's imports run one way, like the server's."""

import posixpath
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

CLIENT = Path(__file__).parents[2] / "src/tidehall/web/static/js"

# A folder may import from the rows below its own. Folders in one row do not know each other.
LAYERS = [
    ["."],
    ["pages"],
    ["club", "party/phone", "party/stage"],
    ["tournaments/game", "tournaments/page", "tournaments/setup", "tournaments/stage"],
    ["tournaments"],
    ["party/host"],
    ["party"],
    ["big-screen"],
    ["today/flut", "today/conflux"],
    ["today"],
    ["home", "players"],
    ["lobby"],
    ["learn"],
    ["flut/daily", "flut/review"],
    ["flut", "conflux"],
    ["flut/coach", "conflux/phrases"],
    ["game", "shell"],
    ["account"],
    ["components"],
    ["lib"],
    ["../vendor"],
]
ROWS = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}

# Static imports, dynamic ones, and those of types in JSDoc.
IMPORT = re.compile(r"""(?:\bfrom|\bimport\(?)\s*"(\.[^"]*)\"""")


def faults(sources):
    imports = {
        name: {posixpath.normpath(f"{folder(name)}/{each}") for each in IMPORT.findall(code)}
        for name, code in sources.items()
    }
    for name, imported in imports.items():
        if folder(name) not in ROWS:
            yield f"add {folder(name)} to LAYERS"
            return
        for other in sorted(imported):
            if not may_import(folder(name), folder(other)):
                yield f"{name} imports {other}"
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        yield f"a circle: {', '.join(sorted(set(error.args[1])))}"


def folder(name):
    return posixpath.dirname(name) or "."


def may_import(importer, imported):
    across_games = {importer.split("/")[0], imported.split("/")[0]} == {"flut", "conflux"}
    return importer == imported or (ROWS[importer] < ROWS.get(imported, -1) and not across_games)


def test_imports_follow_the_order_of_the_folders_and_form_no_circle():
    files = {path.relative_to(CLIENT).as_posix(): path for path in CLIENT.rglob("*.js")}
    assert {folder(name) for name in files} | {"../vendor"} == set(ROWS)
    assert list(faults({name: path.read_text("utf-8") for name, path in files.items()})) == []


@pytest.mark.parametrize(
    ("sources", "fault"),
    [
        ({"lib/a.js": 'import {\n  b,\n} from "../game/b.js";'}, "lib/a.js imports game/b.js"),
        ({"game/a.js": 'import("../flut/b.js")'}, "game/a.js imports flut/b.js"),
        ({"game/a.js": 'export { b } from "../shell/b.js";'}, "game/a.js imports shell/b.js"),
        ({"flut/a.js": 'import "../conflux/phrases/b.js"'}, "imports conflux/phrases/b.js"),
        ({"lib/a.js": 'import("./b.js")', "lib/b.js": 'import("./a.js")'}, "a circle: lib/a.js"),
        ({"new/a.js": ""}, "add new to LAYERS"),
    ],
)
def test_a_wrong_import_is_found(sources, fault):
    (found,) = faults(sources)
    assert fault in found
