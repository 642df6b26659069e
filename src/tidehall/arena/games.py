"""One game between players, from its start to its record."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from random import Random
from threading import Event

from tidehall import conflux
from tidehall.arena.players import Player, Turn
from tidehall.arena.programs import Fault
from tidehall.conflux.view import View, view
from tidehall.errors import IllegalMove
from tidehall.records import Record
from tidehall.rules.game import Game
from tidehall.rules.moves import Move, Resign

# Two CONFLUX programs can go on missing for ever. Such a game is a draw.
MAX_MOVES = 1000


@dataclass(frozen=True)
class Forfeit:
    seat: int
    move: int
    reason: str


@dataclass(frozen=True)
class Played:
    record: Record
    winners: tuple[int, ...]
    forfeits: tuple[Forfeit, ...]
    seconds: tuple[tuple[float, ...], ...]
    """How long each seat took for each of its moves."""


def play(
    start: Game, names: Sequence[str], players: Sequence[Player], chance: Random, stop: Event
) -> Played | None:
    """Gives None if it was stopped."""
    game, record = start, Record(tuple(names), start)
    views: list[list[View]] = [[] for _ in players]
    seconds: list[list[float]] = [[] for _ in players]
    forfeits, opened = [], datetime.now(UTC).replace(microsecond=0)

    def stamped(move: Move) -> Move:
        # A second a move, so that the offer to solve does not depend on how fast a program is.
        return replace(move, at=opened + timedelta(seconds=game.seq)) if game.timed else move

    while not game.over and game.seq < MAX_MOVES:
        if isinstance(game, conflux.Game):
            for seat, shown in enumerate(views):
                shown.append(view(game, seat))
        (seat,), began = game.due(), time.monotonic()
        try:
            move = stamped(players[seat].move(Turn(seat, record, game, views[seat]), chance))
            seconds[seat].append(time.monotonic() - began)
            after = game.play(move)
        except (Fault, IllegalMove) as fault:
            reason = str(fault) if isinstance(fault, Fault) else f"moved illegally: {fault}"
            forfeits.append(Forfeit(seat, game.seq + 1, reason))
            players[seat].rest()
            move = stamped(Resign(seat))
            after = game.play(move)
        if stop.is_set():
            return None
        game, record = after, replace(record, moves=(*record.moves, move))
    if forfeits:
        record = replace(record, notes={"forfeits": [vars(each) for each in forfeits]})
    return Played(record, game.winners, tuple(forfeits), tuple(map(tuple, seconds)))
