"""What a match is worth, and what it leads to."""

from dataclasses import dataclass, replace
from typing import Self

from tidehall.conflux.deal import HALF, TAKE
from tidehall.conflux.game import BONUS

TAKING = (TAKE, HALF)
# Somebody may solve the puzzle while a pair is being held.
_GAME_GOES_ON = 0.75


@dataclass(frozen=True)
class Stakes:
    """The money as the player on turn sees it."""

    ours: int
    theirs: int
    take: int
    pairs: tuple[str, ...]
    """The pairs that are still on the board."""

    @property
    def lead(self) -> int:
        return self.ours - self.theirs

    def worth(self, card: str) -> int:
        """What a match adds to the lead. Money that is taken counts twice."""
        return 2 * self._taken(card, self.theirs) if card in TAKING else int(card)

    def after(self, card: str) -> Self:
        taken = self._taken(card, self.theirs) if card in TAKING else 0
        return replace(
            self,
            ours=self.ours + self.worth(card) - taken,
            theirs=self.theirs - taken,
            pairs=tuple(pair for pair in self.pairs if pair != card),
        )

    def pays_to_hold(self, card: str, risk: float) -> bool:
        """Whether a TAKE pair should bring more later, if the opponent gets it with `risk`."""
        to_come = sum(int(pair) for pair in self.pairs if pair not in TAKING)
        # The opponent can expect half of what is left, and the wait ends about halfway there.
        later = self._taken(card, self.theirs + to_come // 4)
        expected = _GAME_GOES_ON * (1 - risk) * later - risk * self._taken(card, self.ours)
        return expected > self._taken(card, self.theirs)

    def losing_pair(self) -> str | None:
        """Of the last two pairs, one that loses the game if it goes first while the other does not.

        One pair alone cannot be missed, so whoever matches the last but one also ends the game,
        with the last pair or with the bonus.
        """
        if len(self.pairs) != 2:
            return None
        losing = [pair for pair in self.pairs if self.after(pair)._best_finish() < 0]
        return losing[0] if len(losing) == 1 else None

    def _best_finish(self) -> int:
        return self.lead + max(BONUS, self.worth(self.pairs[0]))

    def _taken(self, card: str, money: int) -> int:
        return min(self.take, money) if card == TAKE else money // 2
