"""Game records: the one format for export, import and replay."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol, Self, TypeVar

from tidehall import conflux, flut
from tidehall.conflux import notation as conflux_notation
from tidehall.decoding import decoded
from tidehall.errors import BadRecord, IllegalMove
from tidehall.flut import notation as flut_notation
from tidehall.rules import fields
from tidehall.rules.fields import Fields
from tidehall.rules.game import Game
from tidehall.rules.moves import Move, check_order, read_move, write_move

__all__ = ["Record"]

FORMAT = 1
MAX_BYTES = 1024 * 1024
MAX_BRACKETS = 100_000
MAX_DEPTH = 100
"""How deeply lists and objects may nest under a key that the rules do not read."""

# Whatever has none of these keys was never a record.
_TELLING_KEYS = {"format", "game", "moves"}
# What is left when a cut goes through a number, `true` or an escape.
_BROKEN_WORD = re.compile(r"[\w.+\\-]*")

_G = TypeVar("_G")


class Notation(Protocol[_G]):
    """How one game's options and positions are written as JSON."""

    def read_setup(self, record: Fields, players: int) -> _G: ...
    def write_setup(self, game: _G) -> dict[str, Any]: ...
    def read_position(self, start: _G, position: Fields) -> _G: ...
    def write_position(self, game: _G) -> dict[str, Any]: ...


NOTATIONS: dict[str, Notation[Any]] = {
    flut.Game.kind: flut_notation,
    conflux.Game.kind: conflux_notation,
}


def move_for(game: Game, written: object) -> Move:
    return read_move(written, game.actions, seats=game.players, timed=game.timed)


@dataclass(frozen=True)
class Record:
    """A well-formed record. Whether its moves are legal shows when it is replayed."""

    players: tuple[str, ...]
    start: Game
    moves: tuple[Move, ...] = ()
    notes: Fields = field(default_factory=dict)
    """The keys that the rules do not read, kept so that a record is written back whole."""

    @classmethod
    def loads(cls, data: str | bytes) -> Self:
        """A record from its text, in UTF-8, UTF-16 or Windows-1252, with or without a mark."""
        if len(data) > MAX_BYTES:
            raise BadRecord("a game file may be {limit} bytes at most", limit=MAX_BYTES)
        text = _text(data)
        if not text.strip():
            raise BadRecord("the file is empty")
        # No other thread runs while JSON is parsed, and lists and objects are what takes long.
        if text.count("[") + text.count("{") > MAX_BRACKETS:
            raise BadRecord(
                "a game file may have {limit} opening brackets at most", limit=MAX_BRACKETS
            )
        try:
            return cls.from_json(fields.parsed(text, json.loads))
        except json.JSONDecodeError as error:
            raise _why_unreadable(data, error) from None
        except BadRecord:
            raise
        except (RecursionError, ValueError):
            raise _too_deep() from None

    @classmethod
    def from_json(cls, record: object) -> Self:
        if not isinstance(record, dict) or not record.keys() & _TELLING_KEYS:
            raise _not_a_record()
        version = fields.whole_number("format", fields.required(record, "format"))
        if version != FORMAT:
            raise BadRecord(
                "this Tidehall reads game files of format {known}, not {found}",
                known=FORMAT,
                found=fields.quoted(version),
            )
        kind = fields.one_of("game", fields.required(record, "game"), tuple(NOTATIONS))
        names = fields.items("players", fields.required(record, "players"))
        start = NOTATIONS[kind].read_setup(record, len(names))
        players = tuple(fields.text("players", name) for name in names)
        moves = tuple(_read_moves(start, fields.required(record, "moves")))
        known = cls(players, start).to_json()
        notes = {key: value for key, value in record.items() if key not in known}
        _check_depth(notes)
        return cls(players, start, moves, notes)

    def to_json(self) -> dict[str, Any]:
        kind = self.start.kind
        return {
            "format": FORMAT,
            "game": kind,
            "players": list(self.players),
            **NOTATIONS[kind].write_setup(self.start),
            **self.notes,
            "moves": [write_move(move) for move in self.moves],
        }

    def dumps(self) -> str:
        """The record as one line of JSON."""
        return json.dumps(self.to_json())

    def positions(self) -> Iterator[Game]:
        """The game at its start and after each move."""
        game = self.start
        yield game
        for number, move in enumerate(self.moves, 1):
            try:
                game = game.play(move)
            except IllegalMove as illegal:
                illegal.move = number
                raise
            yield game

    def replay(self) -> Game:
        """The game after its last move."""
        *_, game = self.positions()
        return game


def _text(data: str | bytes) -> str:
    return (data if isinstance(data, str) else decoded(data)).lstrip("\N{BYTE ORDER MARK}")


def _not_a_record() -> BadRecord:
    return BadRecord("this is not a game file")


def _too_deep() -> BadRecord:
    return BadRecord("the file nests too deeply or holds too long a number")


def _check_depth(notes: Fields) -> None:
    """What could only just be read could not be written back."""
    level = list(notes.values())
    for _ in range(MAX_DEPTH + 1):
        nested = [each for each in level if isinstance(each, list | dict)]
        if not nested:
            return
        level = [
            inner
            for each in nested
            for inner in (each.values() if isinstance(each, dict) else each)
        ]
    raise _too_deep()


def _why_unreadable(data: str | bytes, error: json.JSONDecodeError) -> BadRecord:
    """What is wrong with text that is not JSON, for someone who need not know what JSON is."""
    if isinstance(data, bytes) and "\0" in error.doc:
        # The zeros are a crash's, or those of UTF-16 that was cut within a character.
        data = data[:-1].replace(b"\0", b"").lstrip(b"\xfe\xff")
    # A cut within a character leaves the mark of a lost one.
    text = _text(data).removesuffix("\N{REPLACEMENT CHARACTER}").rstrip()
    if not text:
        return BadRecord("the file is empty")
    opens = text.lstrip().startswith("{")
    if not opens and '"moves"' not in text:
        return _not_a_record()
    if opens and (_is_cut_off(text) or _is_cut_off(fields.with_plain_marks(text))):
        return BadRecord("the file is cut off: its end is missing")
    if opens and error.msg == "Extra data":
        return BadRecord(
            "something follows the end of the game, at line {line}, column {column}",
            line=error.lineno,
            column=error.colno,
        )
    return BadRecord(
        "the file is damaged at line {line}, column {column}",
        line=error.lineno,
        column=error.colno,
    )


def _is_cut_off(text: str) -> bool:
    """Whether the text is good JSON for as far as it goes, and stops too soon."""
    try:
        json.JSONDecoder().raw_decode(text.lstrip())
    except json.JSONDecodeError as error:
        rest = error.doc[error.pos :]
        return error.msg.startswith("Unterminated string") or bool(_BROKEN_WORD.fullmatch(rest))
    except (RecursionError, ValueError):
        return False
    return False


def _read_moves(start: Game, written: object) -> Iterator[Move]:
    latest = start.latest
    for number, each in enumerate(fields.items("moves", written), 1):
        try:
            move = move_for(start, each)
            check_order(move.at, latest)
        except BadRecord as fault:
            raise BadRecord("move {number}: {fault}", number=number, fault=fault) from None
        latest = move.at
        yield move
