"""JSON as a table: lists of phrases, objects or rows, perhaps grouped under names."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from tidehall.conflux.phrases import MAX_LENGTH
from tidehall.errors import Refusal
from tidehall.phrases.reading import headers, tables
from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.tables import Row, Sheet, Table, clipped
from tidehall.rules import fields

MAX_VALUES = 300_000
MAX_DEPTH = 10

# A list's first heading may be in square brackets too, but then a word follows.
_START = re.compile(r'\s*+(?:\{\s*+["“”„}]|\[\s*+["“”„\[\]{])')
_ABOVE = re.compile(r"(?:\s*+(?:```|//|# |/\*)[^\r\n]*+){1,20}")
_MORE = re.compile(r"[^\s,]")
# Making quotes straight holds Python's lock, and nobody types more than this in a word processor.
_LONGEST_TYPED = 200_000
_WRAPPERS = {*headers.PHRASE, "data", "items", "list", "entries", "results", "rows", "cards"}
_GROUP_NAMES = (*headers.CATEGORY, "name", "title")
# Numbers stay as they were written, which also spares converting one of a million digits.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)

_Record = dict[str | int, str]
"""A row's cells by the name of their column, or by its number if it has none."""

_name_of = lru_cache(256)(headers.name_of)


def within(text: str) -> str | None:
    """The JSON that a text is, if any, without comments above it or Markdown's fence around it."""
    above = _ABOVE.match(text)
    start = above.end() if above else 0
    if not _START.match(text, start):
        return None
    # Errors keep their line numbers.
    return "\n" * text.count("\n", 0, start) + text[start:].rstrip().removesuffix("```")


def parsed(text: str) -> Any:
    """One value, or the list of several that follow each other, as in JSON Lines."""
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise Refusal("too_large", "a JSON file may have {limit} values at most", limit=MAX_VALUES)
    try:
        values = fields.parsed(text, _values) if len(text) < _LONGEST_TYPED else _values(text)
    except json.JSONDecodeError as error:
        raise Refusal(
            "bad_pack",
            "this JSON is damaged at line {line}, column {column}",
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecursionError:
        raise _too_deep() from None
    return values[0] if len(values) == 1 else values


def table(text: str) -> Table:
    numbers: dict[str | int, int] = {}
    rows = []
    for line, record in enumerate(paced(_records(parsed(text), "", 0)), 1):
        if line > tables.MAX_ROWS:
            raise tables.too_many_rows()
        for name in record:
            if len(numbers) < tables.MAX_COLUMNS:
                numbers.setdefault(name, len(numbers))
        rows.append(Row(line, [record.get(name, "") for name in numbers]))
    names = [clipped(name, MAX_LENGTH) if isinstance(name, str) else "" for name in numbers]
    # A list of rows may have a header of its own.
    return Table("json", [Sheet(rows, column_names=names if any(names) else ())] if names else [])


def _values(text: str) -> list[Any]:
    values: list[Any] = []
    end = 0
    for _ in paced(range(tables.MAX_ROWS + 1)):
        if not (more := _MORE.search(text, end)):
            return values
        value, end = _DECODER.raw_decode(text, more.start())
        values.append(value)
    raise tables.too_many_rows()


def _records(value: object, group: str, depth: int, *, listed: bool = False) -> Iterator[_Record]:
    if depth > MAX_DEPTH:
        raise _too_deep()
    grouped: _Record = {"category": group} if group else {}
    if isinstance(value, str):
        yield {"phrase": value} | grouped
    elif isinstance(value, list) and listed and not any(map(_holds_more, value)):
        yield {n: _cell(each) for n, each in enumerate(value[: tables.MAX_COLUMNS])} | grouped
    elif isinstance(value, list):
        for each in paced(value):
            yield from _records(each, group, depth + 1, listed=True)
    elif isinstance(value, dict) and _is_a_row(value, listed):
        yield _row(value, grouped)
    elif isinstance(value, dict):
        yield from _members(value, group, depth)


def _members(value: dict[str, Any], group: str, depth: int) -> Iterator[_Record]:
    """Of an object that is no row. Its keys name groups, or are phrases themselves."""
    grouped: _Record = {"category": group} if group else {}
    texts = {_key(key): each for key, each in _first(value) if isinstance(each, str)}
    label = next((texts[name] for name in _GROUP_NAMES if name in texts), "")
    has_lists = any(isinstance(each, list) for each in value.values())
    has_more = any(map(_holds_more, value.values()))
    for key, member in paced(value.items()):
        if not has_more:
            yield {0: key, 1: _cell(member)} | grouped
        elif isinstance(member, dict) and _has_known_keys(member):
            if not has_lists:
                yield {0: key} | _row(member, grouped)
        elif _holds_more(member):
            name = label or (group if _key(key) in _WRAPPERS else key)
            yield from _records(member, clipped(name, MAX_LENGTH), depth + 1)


def _is_a_row(value: dict[str, Any], listed: bool) -> bool:
    texts = {_key(key) for key, member in _first(value) if isinstance(member, str)}
    if not listed:
        return "phrase" in texts
    lists = {_key(key) for key, member in _first(value) if isinstance(member, list)}
    # As in {"name": "Animals", "easy": ["Polar bear"]}.
    only_names_lists = lists - headers.KNOWN and texts <= {*_GROUP_NAMES, *headers.NEVER_PHRASE}
    return not texts.isdisjoint(headers.PHRASE) or not (lists & _WRAPPERS or only_names_lists)


def _has_known_keys(value: dict[str, Any]) -> bool:
    """Whether it describes one thing, as {"meaning": …} does."""
    members = [(_key(key), member) for key, member in _first(value)]
    if any(key in _WRAPPERS and _holds_more(member) for key, member in members):
        return False
    return any(key in headers.KNOWN and isinstance(member, str) for key, member in members)


def _row(value: dict[str, Any], grouped: _Record) -> _Record:
    row: _Record = {_key(key): _cell(member) for key, member in _first(value)}
    return row if any(name in row for name in headers.CATEGORY) else row | grouped


def _first(value: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    return islice(value.items(), tables.MAX_COLUMNS)


def _key(key: str) -> str:
    return _name_of(key[:MAX_LENGTH])


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(each for each in value if isinstance(each, str))
    return value if isinstance(value, str) else ""


def _holds_more(value: object) -> bool:
    return isinstance(value, list | dict)


def _too_deep() -> Refusal:
    return Refusal("too_large", "a JSON file may nest {limit} deep at most", limit=MAX_DEPTH)
