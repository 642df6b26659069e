"""Fillings that are in no game of the house, such as a solution, for a screen to play out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate

from tidehall import flut
from tidehall.house.flut import views
from tidehall.house.flut.state import FlutState
from tidehall.house.flut.views import FlutView
from tidehall.house.games import stand_ins


@dataclass(frozen=True)
class Line:
    moves: tuple[str, ...]
    """The buckets, whoever is on turn."""
    views: tuple[FlutView, ...]
    """The position before the line, and then one after each move."""


@dataclass(frozen=True)
class Viewpoint:
    names: Sequence[str]
    seat: int | None
    """Whose views they are, or None for a spectator's."""
    now: datetime

    def views(self, positions: Sequence[flut.Game]) -> tuple[FlutView, ...]:
        games = stand_ins.for_positions(positions, self.names, FlutState(), self.now)
        return tuple(views.view(game, stand_ins.account_in(self.seat), self.now) for game in games)

    def line(self, start: flut.Game, moves: Sequence[str]) -> Line:
        """`start` is at the live pace."""
        positions = list(accumulate(moves, flut.Game.fill, initial=start))
        return Line(tuple(moves), self.views(positions))
