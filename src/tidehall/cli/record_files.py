"""Reading records from a file, or a line at a time from another program."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from tidehall.cli import files
from tidehall.errors import IllegalMove, Refusal
from tidehall.records import MAX_BYTES, Record


def read(path: Path) -> Record:
    return Record.loads(files.read(path, MAX_BYTES))


@contextmanager
def moves_numbered() -> Iterator[None]:
    """An illegal move's message says which move of the record it is."""
    try:
        yield
    except IllegalMove as illegal:
        if illegal.move is None:
            raise
        raise Refusal(
            illegal.code, "move {number}: {fault}", number=illegal.move, fault=illegal
        ) from None


def answer_each_line(answer: Callable[[Record], dict[str, Any]]) -> None:
    """One line of JSON for each line that is not blank, flushed before the next is read."""
    for line in _lines(sys.stdin.buffer):
        try:
            reply = answer(Record.loads(line))
        except Refusal as refusal:
            reply = refusal.as_json()
        print(json.dumps(reply), flush=True)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """A line that is too long is cut just past the limit, which is enough to refuse it."""
    while line := stream.readline(MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > MAX_BYTES:
            rest = stream.readline(MAX_BYTES)
        if line.strip():
            yield line
