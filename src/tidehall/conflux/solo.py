"""CONFLUX played alone, without money or a clock: solve the phrase in as few picks as you can."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal, Self

from tidehall.conflux import guesses, squares
from tidehall.conflux.deal import Deal
from tidehall.conflux.phrases import MAX_LENGTH, count_letters, short_text, usual_spellings
from tidehall.errors import IllegalMove

State = Literal["going", "solved", "failed"]
StepKind = Literal["pick", "miss", "match", "wrong", "right"]
SoloMove = int | str
"""The square of a pick, or the text of a guess."""

WRONG_GUESS_COST = 4
# Picking at random, with no memory at all, clears half of all boards within 130 picks.
MAX_PICKS = 500
MAX_WRONG_GUESSES = 50


@dataclass(frozen=True)
class Step:
    """What the last move did."""

    kind: StepKind
    squares: tuple[int, ...] = ()
    """The squares picked in this turn, then any that opened with them."""


@dataclass(frozen=True, repr=False)
class Solo:
    """An immutable try at a deal. Every move returns a new one, or raises `IllegalMove`."""

    deal: Deal
    matching: guesses.Matching = guesses.NEWEST
    cleared: frozenset[int] = frozenset()
    picks: int = 0
    wrong_guesses: tuple[str, ...] = ()
    ruled_out: frozenset[str] = frozenset()
    """The usual spellings of the wrong guesses."""
    last: Step | None = None
    seq: int = 0

    @property
    def state(self) -> State:
        if self._last_was("right"):
            return "solved"
        # A match with the very last pick still earns its guess.
        out_of_picks = self.picks >= MAX_PICKS and not self._guess_earned
        return "failed" if out_of_picks or len(self.wrong_guesses) >= MAX_WRONG_GUESSES else "going"

    @property
    def over(self) -> bool:
        return self.state != "going"

    @property
    def score(self) -> int:
        """So far. Fewest is best."""
        return self.picks + WRONG_GUESS_COST * len(self.wrong_guesses)

    @property
    def picked(self) -> tuple[int, ...]:
        """The squares that lie face up in a half-made turn."""
        return self.last.squares if self.last and self.last.kind == "pick" else ()

    @property
    def pairs_left(self) -> int:
        return squares.pairs_left(self.deal, self.cleared)

    @property
    def may_guess(self) -> bool:
        return self._guess_earned and not self.over

    def play(self, move: SoloMove) -> Self:
        return self.guess(move) if isinstance(move, str) else self.pick(move)

    def pick(self, square: int) -> Self:
        self._check_going()
        turned = squares.turn_up(self.deal, self.cleared, self.picked, square)
        return replace(
            self,
            cleared=self.cleared.union(turned.squares if turned.kind == "match" else ()),
            picks=self.picks + 1,
            last=Step(*turned),
            seq=self.seq + 1,
        )

    def guess(self, text: str) -> Self:
        """An empty guess, or a wrong one that was made before, is no move: it returns `self`."""
        self._check_going()
        if not self.may_guess:
            raise IllegalMove("cannot_solve", "each guess must be earned with a match")
        text = short_text("text", text, MAX_LENGTH)
        # One character can stand for eighteen, and every move judges the earlier guesses again.
        short_text("text", unicodedata.normalize("NFKC", text), MAX_LENGTH)
        if not count_letters(text):
            return self
        if guesses.is_right(self.deal, text, self.matching):
            return replace(self, last=Step("right"), seq=self.seq + 1)
        spellings = usual_spellings(text)
        if spellings & self.ruled_out:
            return self
        return replace(
            self,
            wrong_guesses=(*self.wrong_guesses, text.strip()),
            ruled_out=self.ruled_out | spellings,
            last=Step("wrong"),
            seq=self.seq + 1,
        )

    @property
    def _guess_earned(self) -> bool:
        return self._last_was("match") or not self.pairs_left

    def _last_was(self, kind: StepKind) -> bool:
        return self.last is not None and self.last.kind == kind

    def _check_going(self) -> None:
        if self.over:
            raise IllegalMove("game_over", "the game is over")

    def __repr__(self) -> str:
        return f"<Solo {self.state}, score {self.score}>"
