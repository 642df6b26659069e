"""Who can sit in the arena: one of the levels, or an outside program."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from random import Random
from typing import Protocol

from tidehall import flut
from tidehall.arena.programs import Fault, Program, command_of
from tidehall.bots import conflux as conflux_bots
from tidehall.bots.flut import choosing as flut_bots
from tidehall.bots.levels import LEVELS, Level
from tidehall.conflux.view import View
from tidehall.errors import BadRecord, Refusal
from tidehall.phrases import built_in
from tidehall.records import Record
from tidehall.rules import fields
from tidehall.rules.game import Game
from tidehall.rules.moves import Fill, Move, read_move

_PROGRAM = "cmd:"


@dataclass(frozen=True)
class Turn:
    """What a player is given: in Flut! the record, and in CONFLUX only its seat's views."""

    seat: int
    record: Record
    game: Game
    views: Sequence[View]


class Player(Protocol):
    def move(self, turn: Turn, chance: Random) -> Move: ...

    def rest(self) -> None:
        """After a fault, and at the end. The player may still be asked again."""


def player(name: str, seconds: float, timeout: float, stderr_shown: bool = False) -> Player:
    if name.startswith(_PROGRAM):
        return _ExternalProgram(
            Program(command_of(name.removeprefix(_PROGRAM)), timeout, stderr_shown)
        )
    for level in LEVELS:
        if level == name.lower():
            return _BuiltIn(level, seconds)
    raise Refusal(
        "bad_player",
        "{name} is not a player: give one of {levels}, or cmd:PROGRAM",
        name=fields.quoted(name),
        levels=", ".join(LEVELS),
    )


class _BuiltIn:
    def __init__(self, level: Level, seconds: float) -> None:
        self._level = level
        self._seconds = seconds
        flut_bots.prepare(level)

    def move(self, turn: Turn, chance: Random) -> Move:
        if isinstance(turn.game, flut.Game):
            bucket = flut_bots.choose(turn.game, turn.seat, chance, self._level, self._seconds)
            return Fill(turn.seat, bucket)
        return conflux_bots.choose(turn.views, built_in.phrases(), chance, self._level)

    def rest(self) -> None:
        pass


class _ExternalProgram:
    def __init__(self, program: Program) -> None:
        self._program = program

    def move(self, turn: Turn, chance: Random) -> Move:
        if isinstance(turn.game, flut.Game):
            question = turn.record.to_json()
        else:
            views = [asdict(view) for view in turn.views]
            question = {"game": "conflux", "seat": turn.seat, **views[-1], "views": views}
        reply = self._program.ask(question)
        if not isinstance(reply, dict):
            raise Fault(f"answered {fields.quoted(reply)}, which is not a JSON object")
        if "error" in reply and "action" not in reply:
            raise Fault(f"answered with an error: {fields.quoted(reply.get('message', reply))}")
        try:
            move = reply | {"seat": turn.seat}
            return read_move(move, turn.game.actions, seats=turn.game.players, timed=False)
        except BadRecord as fault:
            raise Fault(f"answered with no move: {fault}") from None

    def rest(self) -> None:
        self._program.stop()
