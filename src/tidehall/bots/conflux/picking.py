"""Which square to pick."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tidehall.bots.conflux.skills import Skill
from tidehall.bots.conflux.stakes import TAKING, Stakes
from tidehall.conflux.deal import HALF, TAKE, WILD
from tidehall.conflux.game import BONUS


@dataclass(frozen=True)
class Picker:
    """The board as a bot believes it to be."""

    skill: Skill
    stakes: Stakes
    up: str | None
    """The face that is waiting for a match."""
    known: dict[int, str]
    unknown: Sequence[int]
    risk: float
    """The chance that the opponent finds a pair that has been shown."""
    knows_phrase: Callable[[], bool]

    def squares(self) -> Sequence[int]:
        """The squares that are as good as each other, and better than the rest."""
        if self.up is None:
            best = self._opening()
        elif self.up == WILD:
            best = self._most_valuable(self._faces())
        else:
            best = self._for_a_face(self.up)
        return best or self.unknown or self._showing(*self._faces()) or list(self.known)

    def _opening(self) -> Sequence[int]:
        pairs = [card for card in self._faces() if len(self._showing(card)) > 1]
        if self.skill.wary and HALF in pairs and TAKE in pairs and not self._holds(HALF):
            # Halving first takes more in all.
            pairs.remove(TAKE)
        return self._most_valuable(pairs)

    def _most_valuable(self, cards: Sequence[str]) -> Sequence[int]:
        ripe = [card for card in cards if not self._holds(card)]
        return self._showing(max(ripe, key=self.stakes.worth)) if ripe else []

    def _for_a_face(self, card: str) -> Sequence[int]:
        if card == self.stakes.losing_pair():
            # After a miss the opponent may yet go wrong; after this match the game is lost.
            return self._showing(*self._faces())
        return self._showing(card)

    def _holds(self, card: str) -> bool:
        """Whether to leave a TAKE pair for later."""
        stakes = self.stakes
        if card not in TAKING or len(stakes.pairs) <= 2 or not self.unknown:
            return False
        waits = stakes.pays_to_hold(card, self.risk) if self.skill.wary else not stakes.worth(card)
        # Even a match that pays nothing earns a guess.
        return waits and not (stakes.after(card).lead + BONUS > 0 and self.knows_phrase())

    def _faces(self) -> list[str]:
        """The ordinary faces that are known, but for one whose match would lose the game."""
        shunned = (WILD, self.stakes.losing_pair())
        return [card for card in dict.fromkeys(self.known.values()) if card not in shunned]

    def _showing(self, *cards: str) -> list[int]:
        return [square for square, card in self.known.items() if card in cards]
