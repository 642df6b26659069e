"""CONFLUX as a party plays it."""

from tidehall import conflux
from tidehall.conflux import guesses
from tidehall.conflux.deal import PAIRS, SQUARES
from tidehall.conflux.phrases import short_text
from tidehall.house.parties.kind import PartyKind


class ConfluxPartyKind(PartyKind[conflux.Game]):
    name = conflux.Game.kind

    def turn_is_over(self, position: conflux.Game) -> bool:
        return position.last is not None and position.last.kind == "miss"

    def guessing_round(self, position: conflux.Game) -> int:
        return len(PAIRS) - position.pairs_left

    def guess_points(self, position: conflux.Game, text: str) -> int:
        right = guesses.is_right(position.deal, short_text("text", text), position.matching)
        return len(SQUARES) - len(position.cleared) if right else 0
