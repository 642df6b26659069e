"""Reading one of the client's ES modules, and wrapping it so that it can share a file with others.

A browser fetches each module with a request of its own, and the home page has about sixty. So the
server sends them together, each as a function that `static/js/lib/registry.js` runs once. Only the
`import` and `export` statements are rewritten, and comments left out. Prettier starts each on a new
line, which is why patterns are enough to find them. A form that is not listed here is an error.
"""

import json
import posixpath
import re
from dataclasses import dataclass

_IMPORT = re.compile(
    r'^import (\{[^}]*\}|\* as \w+|\w+) from "(\.[^"]+)"(?: with \{ type: "json" \})?;$', re.M
)
_EXPORT_FROM = re.compile(r'^export \{([\w\s,]*)\} from "(\.[^"]+)";$', re.M)
_EXPORT = re.compile(r"^export (default )?((?:async )?function|const|class) (\w+)", re.M)
# JSDoc imports types with the same words, so its comments are matched too, and left as they are.
_LAZY_IMPORT = re.compile(r'/\*\*.*?\*/|\bimport\(\s*(?:"(\.[^"]+)")?', re.S)
_OTHER_FORM = re.compile(r"^(?:import|export|(?:(?:const|let) [^=\n]*= )?await)\b.*", re.M)
# Further along a line, the same characters may be part of a string or a regular expression.
_COMMENT = re.compile(r"^ *(?:/\*\*.*?\*/|//[^\n]*)\n?", re.M | re.S)

# Babel's JavaScript reader loses its place in nested template literals, which htm is full of.
_STRING = r'"(?:[^"\\]|\\.)*"'
MESSAGE_CALL = re.compile(rf"\bt\(\s*({_STRING})|\btn\(\s*({_STRING}),\s*({_STRING})")


@dataclass(frozen=True)
class Module:
    """Modules are named by their path below `static/`, such as `js/lib/api.js`."""

    body: str
    """The body of a function that returns the module's exports."""
    imports: tuple[str, ...] = ()
    lazy_imports: tuple[str, ...] = ()
    messages: tuple[str, ...] = ()
    """The English texts that it translates; of one with plural forms, the singular."""


def parse(name: str, source: str) -> Module:
    if name.endswith(".json"):
        return Module(f"return {{ default: {source} }};")
    imports: list[str] = []
    lazy_imports: list[str] = []
    exports: list[str] = []

    def resolve(path: str, found: list[str]) -> str:
        found.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        return json.dumps(found[-1])

    def rewrite_import(match: re.Match[str]) -> str:
        return f"const {_binding(match[1])} = $registry.require({resolve(match[2], imports)});"

    def rewrite_export_from(match: re.Match[str]) -> str:
        if re.search(r"\sas\s", match[1]):
            return match[0]
        module = f"$registry.require({resolve(match[2], imports)})"
        exports.extend(f"{each}: {module}.{each}" for each in re.findall(r"\w+", match[1]))
        return ""

    def rewrite_export(match: re.Match[str]) -> str:
        exports.append(f"default: {match[3]}" if match[1] else match[3])
        return f"{match[2]} {match[3]}"

    def rewrite_lazy_import(match: re.Match[str]) -> str:
        if match[0].startswith("/**"):
            return match[0]
        if not match[1]:
            raise ValueError(f"{name}: import() needs a relative path in double quotes")
        return f'$registry.require("js/lib/lazy.js").load({resolve(match[1], lazy_imports)}'

    body = _IMPORT.sub(rewrite_import, source)
    body = _EXPORT_FROM.sub(rewrite_export_from, body)
    body = _EXPORT.sub(rewrite_export, body)
    body = _LAZY_IMPORT.sub(rewrite_lazy_import, body)
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{name}: this form cannot be bundled (see docs/client.md): {other[0]}")
    return Module(
        f"{without_comments(body)}return {{ {', '.join(exports)} }};",
        tuple(imports),
        tuple(lazy_imports),
        tuple(json.loads(single or one) for single, one, _ in MESSAGE_CALL.findall(source)),
    )


def without_comments(source: str) -> str:
    """Drop the comments that begin a line. With their types, they are a fifth of the download."""
    return _COMMENT.sub("", source)


def _binding(imported: str) -> str:
    """What an `import` statement binds, as the left side of an assignment."""
    if imported.startswith("{"):
        return re.sub(r"\s+as\s+", ": ", imported)
    if imported.startswith("*"):
        return imported.removeprefix("* as ")
    return f"{{ default: {imported} }}"
