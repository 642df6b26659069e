"""A game of CONFLUX: picks, matches, money and the one guess that a match earns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, ClassVar, Literal, Self

from tidehall.conflux import guesses, squares
from tidehall.conflux.deal import HALF, SQUARES, TAKE, WILD, Deal
from tidehall.conflux.phrases import short_text
from tidehall.errors import IllegalMove
from tidehall.rules import fields
from tidehall.rules.moves import Guess, Move, Pick, Resign, Solve, check_order, check_playable

Reason = Literal["solved", "cleared", "resigned"]
EventKind = Literal["pick", "miss", "match", "solve", "wrong", "right", "resign"]

BONUS = 1000
SOLVE_SECONDS = 10
SOLVE_TIMES = range(1, 3601)
_BEGINNING = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Outcome:
    reason: Reason
    winners: tuple[int, ...]
    """The winner, or nobody in a draw."""


@dataclass(frozen=True)
class Event:
    """What the last move did."""

    kind: EventKind
    seat: int
    at: datetime
    squares: tuple[int, ...] = ()
    """The squares picked in this turn, then any that opened with them."""
    paid: int = 0
    text: str = ""


@dataclass(frozen=True, repr=False)
class Game:
    """An immutable position. Every move returns a new game, or raises `IllegalMove`.

    A move made without a time happens at the same moment as the one before it.
    """

    kind: ClassVar[str] = "conflux"
    actions: ClassVar[tuple[str, ...]] = ("pick", "solve", "guess", "resign")
    players = 2
    timed = True

    deal: Deal
    solve_seconds: int = SOLVE_SECONDS
    money: tuple[int, int] = (0, 0)
    cleared: frozenset[int] = frozenset()
    misses: int = 0
    last: Event | None = None
    outcome: Outcome | None = None
    seq: int = 0
    matching: guesses.Matching = guesses.NEWEST

    def __post_init__(self) -> None:
        fields.whole_number("solve_seconds", self.solve_seconds, SOLVE_TIMES)

    @classmethod
    def dealt(
        cls, phrase: str, seed: int, *, solve_seconds: int = SOLVE_SECONDS, also: Sequence[str] = ()
    ) -> Self:
        """A new game. The same phrase and seed give the same deal."""
        return cls(Deal.drawn(phrase, Random(seed), also=also), solve_seconds)

    @property
    def turn(self) -> int:
        """Only a miss passes the turn."""
        return (self.deal.first + self.misses) % 2

    @property
    def picked(self) -> tuple[int, ...]:
        """The squares that lie face up in a half-made turn."""
        return self.last.squares if self.last and self.last.kind == "pick" else ()

    @property
    def guessing(self) -> bool:
        return self.last is not None and self.last.kind == "solve"

    @property
    def offer_ends(self) -> datetime | None:
        """The last moment for `solve`, if the last move earned the offer."""
        if self.over or not self.last or self.last.kind != "match":
            return None
        return self.last.at + timedelta(seconds=self.solve_seconds)

    @property
    def pairs_left(self) -> int:
        return squares.pairs_left(self.deal, self.cleared)

    @property
    def latest(self) -> datetime | None:
        return self.last.at if self.last else None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def resigned(self) -> frozenset[int]:
        return frozenset([self.last.seat] if self.last and self.last.kind == "resign" else [])

    def due(self, at: datetime | None = None) -> tuple[int, ...]:
        return () if self.over else (self.turn,)

    def pick(self, square: int, at: datetime | None = None) -> Self:
        return self.play(Pick(self.turn, square, at=at))

    def solve(self, at: datetime | None = None) -> Self:
        return self.play(Solve(self.turn, at=at))

    def guess(self, text: str, at: datetime | None = None) -> Self:
        return self.play(Guess(self.turn, text, at=at))

    def resign(self, seat: int, at: datetime | None = None) -> Self:
        return self.play(Resign(seat, at=at))

    def play(self, move: Move) -> Self:
        check_order(move.at, self.latest)
        check_playable(move, self.actions, seats=self.players, over=self.over)
        at = move.at or self.latest or _BEGINNING
        game = replace(self, seq=self.seq + 1)
        if isinstance(move, Resign):
            outcome = Outcome("resigned", (1 - move.seat,))
            return replace(game, last=Event("resign", move.seat, at), outcome=outcome)
        if move.seat != self.turn:
            raise IllegalMove("not_your_turn", "it is another player's turn")
        if isinstance(move, Pick):
            return game._pick(move.square, at)
        if isinstance(move, Guess):
            return game._guess(move.text, at)
        return game._solve(at)

    def result(self) -> dict[str, Any]:
        """What `tidehall replay` prints for this position."""
        return {
            "money": list(self.money),
            "cleared": sorted(self.cleared),
            "over": self.over,
            "winners": list(self.winners),
        }

    def _pick(self, square: int, at: datetime) -> Self:
        if self.guessing:
            raise IllegalMove("guess_first", "make the guess before picking again")
        kind, shown = squares.turn_up(self.deal, self.cleared, self.picked, square)
        if kind == "match":
            return self._match(shown, at)
        misses = self.misses + (kind == "miss")
        return replace(self, last=Event(kind, self.turn, at, shown), misses=misses)

    def _match(self, opened: tuple[int, ...], at: datetime) -> Self:
        card = next(each for each in map(self.deal.card, opened) if each != WILD)
        theirs = self.money[1 - self.turn]
        taken = {TAKE: min(self.deal.take, theirs), HALF: theirs // 2}.get(card)
        paid = int(card) if taken is None else taken
        game = replace(
            self,
            money=self._money_after(paid, taken or 0),
            cleared=self.cleared.union(opened),
            last=Event("match", self.turn, at, opened, paid),
        )
        return game if game.pairs_left else game._ended("cleared")

    def _solve(self, at: datetime) -> Self:
        if self.offer_ends is None:
            raise IllegalMove("cannot_solve", "each guess must be earned with a match")
        if at > self.offer_ends:
            raise IllegalMove("cannot_solve", "the time to solve has run out")
        return replace(self, last=Event("solve", self.turn, at))

    def _guess(self, text: str, at: datetime) -> Self:
        if not self.guessing:
            raise IllegalMove("cannot_solve", "press SOLVE PUZZLE before guessing")
        if not guesses.is_right(self.deal, short_text("text", text), self.matching):
            return replace(self, last=Event("wrong", self.turn, at, text=text))
        right = Event("right", self.turn, at, paid=BONUS, text=text)
        return replace(self, money=self._money_after(BONUS), last=right)._ended("solved")

    def _money_after(self, paid: int, taken: int = 0) -> tuple[int, int]:
        ours, theirs = self.money[self.turn] + paid, self.money[1 - self.turn] - taken
        return (theirs, ours) if self.turn else (ours, theirs)

    def _ended(self, reason: Reason) -> Self:
        winners = tuple(seat for seat in (0, 1) if self.money[seat] > self.money[1 - seat])
        return replace(self, outcome=Outcome(reason, winners))

    def __repr__(self) -> str:
        state = f"won by {list(self.winners)}" if self.over else f"seat {self.turn} to play"
        return f"<conflux.Game ${self.money[0]} to ${self.money[1]}, {state}>"

    def __str__(self) -> str:
        """The board as the players see it: numbers, faces that are up, and open letters."""

        def drawn(square: int) -> str:
            if square in self.cleared or self.over:
                return self.deal.cells(square).replace(" ", "_")
            missed = self.last.squares if self.last and self.last.kind == "miss" else ()
            return self.deal.card(square) if square in (*self.picked, *missed) else f"[{square}]"

        rows = (SQUARES[start : start + 5] for start in range(0, len(SQUARES), 5))
        return "\n".join(" ".join(f"{drawn(square):>4}" for square in row) for row in rows)
