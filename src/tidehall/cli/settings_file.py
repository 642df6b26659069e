"""Settings from a TOML file, below those of the environment and the command line."""

import os
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import click

from tidehall.cli import files
from tidehall.decoding import decoded
from tidehall.errors import Refusal
from tidehall.rules import fields

FILE_NAME = "tidehall.toml"
MAX_BYTES = 64 * 1024
MAX_LENGTH = 4096
"""Of any setting's value, and of a line in the file."""
_INTEGER_BITS = 64
_PREFIX = "TIDEHALL_"


def read(path: Path, context: click.Context) -> dict[str, Any]:
    """The values for this command. One file serves them all, so all its keys are checked."""
    known, values = _settings(context.find_root().command), {}
    for key, value in _parsed(path).items():
        option = known.get(key.lower().replace("-", "_"))
        if isinstance(value, dict):
            raise Refusal(
                "bad_setting",
                "{path}: [{key}] is a table, and settings stand at the top",
                path=path,
                key=fields.quoted(key).strip('"'),
            )
        if option is None or not option.name or option.name == "config":
            raise _unknown(
                f"{path}: {fields.quoted(key)}", key, (name.replace("_", "-") for name in known)
            )
        try:
            values[option.name] = _checked(option, value, path.parent, context)
        except click.BadParameter as fault:
            raise Refusal(
                "bad_setting", "{path}: {key}: {fault}", path=path, key=key, fault=fault.message
            ) from None
    return values


def mistyped_variables(context: click.Context) -> Iterator[Refusal]:
    known = [_PREFIX + name.upper() for name in _settings(context.find_root().command)]
    for name in os.environ:
        if (
            name.startswith(_PREFIX)
            and not name.startswith(f"{_PREFIX}TEST_")
            and name not in known
        ):
            yield _unknown(name, name, known)


def _unknown(where: str, key: str, known: Iterable[str]) -> Refusal:
    if likely := get_close_matches(key, list(known), 1, 0.7):
        return Refusal(
            "bad_setting",
            "{key} is not a setting; did you mean {likely}?",
            key=where,
            likely=likely[0],
        )
    return Refusal("bad_setting", "{key} is not a setting", key=where)


def _settings(command: click.Command) -> dict[str, click.Parameter]:
    """Every option, of any command, that is also an environment variable."""
    found = {
        each.envvar.removeprefix(_PREFIX).lower(): each
        for each in command.params
        if isinstance(each.envvar, str) and each.envvar.startswith(_PREFIX)
    }
    for below in getattr(command, "commands", {}).values():
        found = _settings(below) | found
    return found


def _checked(
    option: click.Parameter, value: object, folder: Path, context: click.Context
) -> object:
    """The value as text, since click would round 1.5 down and take true for 1."""
    items = value if isinstance(value, list) else [value]
    texts = list(map(_as_text, items))
    if isinstance(option.type, click.Path):
        texts = [str(folder / _with_home(each)) for each in texts]
    given = texts if option.multiple else ",".join(texts)
    typed = option.type_cast_value(context, given)
    if option.callback:
        option.callback(context, option, typed)
    return typed


def _as_text(value: object) -> str:
    if isinstance(value, list | dict):
        raise click.BadParameter("a list may hold only text and numbers")
    if isinstance(value, int) and value.bit_length() > _INTEGER_BITS:
        raise click.BadParameter("the number is too large")
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def _with_home(path: str) -> Path:
    try:
        return Path(path).expanduser()
    except (RuntimeError, ValueError):
        user = fields.quoted(Path(path).parts[0])
        raise click.BadParameter(f"{user} is not a user's home folder on this machine") from None


def _parsed(path: Path) -> Mapping[str, Any]:
    data = files.read(path, MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise Refusal(
            "bad_setting", "{path} may be {limit} KB at most", path=path, limit=MAX_BYTES // 1024
        )
    lines = decoded(data).splitlines()
    for number, line in enumerate(lines, 1):
        # The parser's time and memory grow with the square of a dotted key's length.
        if len(line) > MAX_LENGTH:
            raise Refusal(
                "bad_setting",
                "{path}: line {line} is longer than {limit} characters",
                path=path,
                line=number,
                limit=MAX_LENGTH,
            )
    try:
        return fields.parsed("\n".join(lines), tomllib.loads)
    except RecursionError:
        raise Refusal(
            "bad_setting", "{path} has too many brackets within brackets", path=path
        ) from None
    except tomllib.TOMLDecodeError as error:
        raise Refusal(
            "bad_setting", "{path} is not TOML: {cause}", path=path, cause=error
        ) from None
