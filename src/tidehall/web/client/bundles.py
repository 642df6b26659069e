"""A bundle is one reply with all the modules and styles that a screen needs."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tidehall.web.client import modules
from tidehall.web.client.modules import Module

MAIN = "js/main.js"
"""Every page loads this bundle first, so the others leave out what it has."""

_REGISTRY = "js/lib/registry.js"
# `index.html` links these, so that the background, the font and the notice need no script.
_LINKED_STYLES = ("css/lib/tokens.css", "css/lib/base.css", "css/lib/old-browser.css")


@dataclass(frozen=True)
class Bundle:
    code: str
    separate: tuple[str, ...]
    """The modules that it imports as files of their own."""
    messages: tuple[str, ...]


def address(entry: str) -> str:
    return f"bundles/{entry.removeprefix('js/')}"


def is_separate(name: str) -> bool:
    """Libraries are served as their makers wrote them, and the registry runs the bundles."""
    return name.startswith("vendor/") or name == _REGISTRY


def join(sources: Mapping[str, str], pages: Iterable[str]) -> dict[str, Bundle]:
    """A bundle for `MAIN`, for each page's module, and for each module that `import()` names."""
    parsed = {
        name: Module("") if is_separate(name) else modules.parse(name, source)
        for name, source in sources.items()
        if name.endswith((".js", ".json"))
    }
    styles = _styles(sources)
    shared = _with_imports(MAIN, parsed)
    lazy = {name for module in parsed.values() for name in module.lazy_imports}
    contents = {entry: _with_imports(entry, parsed) - shared for entry in {*pages, *lazy}}
    return {
        entry: _bundle(entry, {name: parsed[name] for name in sorted(names)}, styles)
        for entry, names in (contents | {MAIN: shared}).items()
    }


def _with_imports(entry: str, parsed: Mapping[str, Module]) -> set[str]:
    found, waiting = set(), [entry]
    while waiting:
        name = waiting.pop()
        if name not in found:
            found.add(name)
            waiting.extend(parsed[name].imports)
    return found


def _styles(sources: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each stylesheet's module and text, in the order of the cascade.

    `css/a/b.css` belongs to `js/a/b.js`, or to `MAIN` if there is no such module.
    """
    names = [name for name in sources if name.endswith(".css") and name not in _LINKED_STYLES]
    # The shared components come first, so that a feature's rule overrides theirs.
    names.sort(key=lambda name: (not name.startswith("css/components/"), name))
    owners = (f"js/{name.removeprefix('css/').removesuffix('.css')}.js" for name in names)
    return [
        (owner if owner in sources else MAIN, sources[name])
        for owner, name in zip(owners, names, strict=True)
    ]


def _bundle(entry: str, contents: Mapping[str, Module], styles: list[tuple[str, str]]) -> Bundle:
    def relative(name: str) -> str:
        return json.dumps("../" * address(entry).count("/") + name)

    lines = [f"import * as $registry from {relative(_REGISTRY)};"]
    for number, (name, module) in enumerate(contents.items()):
        if is_separate(name):
            lines.append(f"import * as $module{number} from {relative(name)};")
            lines.append(f"$registry.define({json.dumps(name)}, () => $module{number});")
        else:
            lines.append(f"$registry.define({json.dumps(name)}, () => {{\n{module.body}\n}});")
    for place, (owner, text) in enumerate(styles):
        if owner in contents:
            lines.append(f"$registry.addStyles({place}, {json.dumps(text)});")
    lines.append(f"export default $registry.require({json.dumps(entry)});\n")
    return Bundle(
        "\n".join(lines),
        tuple(filter(is_separate, contents)),
        tuple(message for module in contents.values() for message in module.messages),
    )
