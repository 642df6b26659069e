"""The key of a record that says from which position a live game begins."""

from dataclasses import replace
from typing import Any

from tidehall.errors import BadRecord
from tidehall.flut.board import FULL, Board
from tidehall.flut.game import Game
from tidehall.flut.setting_out import set_out
from tidehall.rules import fields

KEY = "from_position"
_PARTS = ("levels", "owners", "turn", "resigned")


def write(start: Game) -> dict[str, Any]:
    return {
        "levels": list(start.board.level_rows),
        "owners": list(start.board.owner_rows),
        "turn": start.turn,
        "resigned": sorted(start.resigned),
    }


def read(empty: Game, written: object) -> Game:
    """`empty` is the game that the rest of the record sets up."""
    if empty.timed:
        raise BadRecord('only a live game may have "{key}"', key=KEY)
    if not isinstance(written, dict) or written.keys() != set(_PARTS):
        raise BadRecord(
            '"{key}" must be an object with just these keys: {keys}',
            key=KEY,
            keys=", ".join(_PARTS),
        )
    seats = range(empty.players)
    levels = _cells("levels", written["levels"], empty.board, "0123")
    owners = _cells("owners", written["owners"], empty.board, "." + "".join(map(str, seats)))
    board = replace(
        empty.board,
        levels=tuple(map(int, levels)),
        owners=tuple(None if owner == "." else int(owner) for owner in owners),
    )
    _check_buckets(board)
    turn = fields.whole_number(f"{KEY}.turn", written["turn"], seats)
    resigned = frozenset(
        fields.whole_number(f"{KEY}.resigned", seat, seats)
        for seat in fields.items(f"{KEY}.resigned", written["resigned"])
    )
    if len(resigned) != len(written["resigned"]):
        raise BadRecord('"{key}" names a seat twice', key=f"{KEY}.resigned")
    if turn in resigned or board.is_out(turn):
        raise BadRecord('in "{key}", seat {seat} is on turn but cannot fill', key=KEY, seat=turn)
    start = set_out(board, empty.players, turn, resigned)
    if start.over:
        raise BadRecord('in "{key}", the game is over already', key=KEY)
    return start


def _cells(part: str, written: object, board: Board, allowed: str) -> str:
    """A character for each bucket, in reading order."""
    key = f"{KEY}.{part}"
    rows = fields.items(key, written)
    if len(rows) != board.height or not all(
        isinstance(row, str) and len(row) == board.width and set(row) <= set(allowed)
        for row in rows
    ):
        raise BadRecord(
            '"{key}" must be {height} rows of {width} characters out of "{allowed}"',
            key=key,
            height=board.height,
            width=board.width,
            allowed=allowed,
        )
    return "".join(rows)


def _check_buckets(board: Board) -> None:
    for index, (level, owner) in enumerate(zip(board.levels, board.owners, strict=True)):
        if (level == 0) != (owner is None):
            raise BadRecord(
                'in "{key}", {bucket} must have an owner if it holds water, and none if not',
                key=KEY,
                bucket=board.name(index),
            )
        spilled = sum(board.levels[each] == FULL for each, _ in board.neighbours(index))
        if level < min(spilled, FULL):
            raise BadRecord(
                'in "{key}", {bucket} holds less than its full neighbours have spilled into it',
                key=KEY,
                bucket=board.name(index),
            )
