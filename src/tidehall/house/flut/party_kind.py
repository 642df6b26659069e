"""Flut! as a party plays it. It has no secrets, so there is nothing to guess."""

from tidehall import flut
from tidehall.house.parties.kind import PartyKind


class FlutPartyKind(PartyKind[flut.Game]):
    name = flut.Game.kind

    def turn_is_over(self, position: flut.Game) -> bool:
        return position.recent[-1].bucket is not None

    def guessing_round(self, position: flut.Game) -> int:
        return 0

    def guess_points(self, position: flut.Game, text: str) -> int:
        return 0
