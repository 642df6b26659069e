"""A game of Flut!: who may fill, and what a move makes of the game."""

from copy import copy
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

from tidehall.errors import BadRecord, IllegalMove
from tidehall.flut.board import Board, Direction, Wave
from tidehall.flut.calendar import Calendar, time_zone
from tidehall.flut.outcome import Outcome, Race
from tidehall.flut.trail import Trail, shortened
from tidehall.rules import fields
from tidehall.rules.moves import Fill, Move, Resign, check_order, check_playable

Pace = Literal["live", "daily"]

PLAYERS = range(2, 7)
RECENT_MOVES = 8


@dataclass(frozen=True)
class Played:
    """A move as a list of moves shows it. A resignation has no bucket."""

    seat: int
    bucket: str | None
    filled: int = 0
    """How many buckets it made full."""
    taken: int = 0
    """How many it took from other players."""


@dataclass(frozen=True, init=False, repr=False)
class Game:
    """An immutable position. Every move returns a new game, or raises `IllegalMove`."""

    kind: ClassVar[str] = "flut"
    actions: ClassVar[tuple[str, ...]] = ("fill", "resign")

    board: Board
    players: int
    calendar: Calendar | None
    turn: int = 0
    """At the live pace, the seat that fills next."""
    resigned: frozenset[int] = frozenset()
    outcome: Outcome | None = None
    seq: int = 0
    latest: datetime | None = None
    """At the daily pace, the time of the last move, or of the start."""
    recent: tuple[Played, ...] = ()
    waves: tuple[Wave, ...] = ()
    """The flood that the last move caused."""
    trail: Trail = ()
    """The last round, and whatever else a seat has not yet answered. Empty once it is over."""

    def __init__(
        self,
        width: int = 5,
        height: int = 5,
        players: int = 2,
        *,
        direction: Direction = "normal",
        borders: bool = True,
        pace: Pace = "live",
        timezone: str = "UTC",
        started: datetime | None = None,
    ) -> None:
        board = Board.empty(width, height, direction, borders)
        fields.whole_number("players", players, PLAYERS)
        vars(self).update(board=board, players=players, calendar=None)
        if fields.one_of("pace", pace, ("live", "daily")) == "daily":
            started = fields.moment("started", started)
            calendar = Calendar(time_zone(timezone), started, (None,) * players)
            vars(self).update(calendar=calendar, latest=started)

    @property
    def pace(self) -> Pace:
        return "daily" if self.calendar else "live"

    @property
    def timed(self) -> bool:
        """Whether moves need a time."""
        return self.calendar is not None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def losers(self) -> tuple[int, ...]:
        return self.outcome.losers if self.outcome else ()

    @cached_property
    def race(self) -> Race:
        return Race.on(self.board, self.players, self.resigned)

    @property
    def points(self) -> tuple[int, ...]:
        """Each seat's full buckets and, once the game is over, its bonus or deduction."""
        points = list(self.race.full)
        if self.outcome:
            for seat in self.winners:
                points[seat] += self.outcome.bonus
            for seat in self.losers:
                points[seat] -= self.outcome.deduction
        return tuple(points)

    def fillings(self, seat: int, at: datetime | None = None) -> int:
        """How many fillings a seat may make; at the daily pace that depends on the time."""
        if self.over or not self._can_fill(seat):
            return 0
        if self.calendar:
            return self.calendar.fillings(seat, fields.moment("at", at))
        return 1 if seat == self.turn else 0

    def due(self, at: datetime | None = None) -> tuple[int, ...]:
        """The seats that may fill."""
        seats = range(self.players) if self.calendar else (self.turn,)
        return tuple(seat for seat in seats if self.fillings(seat, at))

    def buckets(self, seat: int | None = None) -> list[str]:
        """The buckets that are open to a seat, by default the one on turn."""
        return list(map(self.board.names.__getitem__, self.board.fillable(self._seat(seat))))

    def fill(self, bucket: str, seat: int | None = None, at: datetime | None = None) -> Self:
        return self.play(Fill(self._seat(seat), bucket, at=at))

    def resign(self, seat: int, at: datetime | None = None) -> Self:
        return self.play(Resign(seat, at=at))

    def play(self, move: Move) -> Self:
        at = fields.moment("at", move.at) if self.timed else None
        check_order(at, self.latest)
        check_playable(move, self.actions, seats=self.players, over=self.over)
        if move.seat in self.resigned:
            raise IllegalMove("not_your_turn", "this player has resigned")
        game = self._filled(move) if isinstance(move, Fill) else self._resigned(move.seat)
        outcome = game.race.outcome(game.board.size)
        turn = game.turn if outcome or game.calendar else game._first_able(game.turn)
        trail = () if outcome else game._short_trail()
        return game._with(outcome=outcome, turn=turn, seq=self.seq + 1, latest=at, trail=trail)

    def result(self) -> dict[str, Any]:
        """What `tidehall replay` prints for this position."""
        return {
            "levels": list(self.board.level_rows),
            "owners": list(self.board.owner_rows),
            "over": self.over,
            "winners": list(self.winners),
            "losers": list(self.losers),
            "points": list(self.points),
        }

    def _filled(self, move: Fill) -> Self:
        seat, before = move.seat, self.board
        self._check_due(seat, move.at)
        board, waves = before.fill(before.index(move.bucket), seat)
        reached = {spill.bucket: None for wave in waves for spill in wave}
        taken = sum(before.owners[before.index(name)] not in (None, seat) for name in reached)
        played = Played(seat, move.bucket, before.unfilled - board.unfilled, taken)
        calendar, turn = self.calendar, self.turn
        if calendar and move.at:
            calendar = calendar.after_filling(seat, move.at)
        else:
            turn = (seat + 1) % self.players
        recent, trail = self._recent_with(played), (*self.trail, (seat, move.bucket, *reached))
        return self._with(
            board=board, waves=waves, recent=recent, trail=trail, calendar=calendar, turn=turn
        )

    def _resigned(self, seat: int) -> Self:
        recent = self._recent_with(Played(seat, None))
        return self._with(resigned=self.resigned | {seat}, waves=(), recent=recent)

    def _check_due(self, seat: int, at: datetime | None) -> None:
        if self.fillings(seat, at):
            return
        if not self._can_fill(seat):
            raise IllegalMove("not_your_turn", "this player is out: no bucket is left to fill")
        if self.calendar:
            due = self.calendar.next_turn(seat).astimezone(self.calendar.zone)
            raise IllegalMove(
                "not_your_turn",
                "the next turn is due at {due}",
                due=due,
            )
        raise IllegalMove("not_your_turn", "it is another player's turn")

    def _can_fill(self, seat: int) -> bool:
        return seat not in self.resigned and seat not in self.race.out

    def _first_able(self, start: int) -> int:
        seats = ((start + step) % self.players for step in range(self.players))
        return next(seat for seat in seats if self._can_fill(seat))

    def _seat(self, seat: int | None) -> int:
        if seat is None and self.calendar:
            raise BadRecord("a daily game has no turn order, so name the seat")
        return self.turn if seat is None else seat

    def _recent_with(self, played: Played) -> tuple[Played, ...]:
        return (*self.recent, played)[-RECENT_MOVES:]

    def _short_trail(self) -> Trail:
        if not self.calendar:
            return self.trail[-self.players :]
        able = filter(self._can_fill, range(self.players))
        return shortened(self.trail, self.players, able, self.calendar.spare)

    def _with(self, **changes: object) -> Self:
        """Like `dataclasses.replace`, which cannot be used: `__init__` makes only new games."""
        if unknown := changes.keys() - Game.__annotations__.keys():
            raise TypeError(f"a game has no field {unknown.pop()}")
        game = copy(self)
        vars(game).update(changes)
        if "board" in changes or "resigned" in changes:
            vars(game).pop("race", None)
        return game

    def __repr__(self) -> str:
        board = self.board
        state = f"won by {list(self.winners)}" if self.over else f"seat {self.turn} to fill"
        if self.calendar and not self.over:
            state = "daily"
        return f"<flut.Game {board.width}x{board.height}, {self.players} players, {state}>"

    def __str__(self) -> str:
        return str(self.board)
