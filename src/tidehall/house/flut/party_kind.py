"""Flut! as a party plays it. It has no secrets, so there is nothing to guess."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from tidehall import flut
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.parties.kind import PartyKind


class FlutPartyKind(PartyKind[flut.Game, FlutOptions]):
    name = flut.Game.kind
    options_type = FlutOptions

    def described(self, options: FlutOptions) -> dict[str, Any]:
        return asdict(options)

    def secret_of(self, position: flut.Game) -> None:
        return None

    def avoiding(self, options: FlutOptions, secrets: Sequence[str]) -> FlutOptions:
        return options

    def turn_is_over(self, position: flut.Game) -> bool:
        return position.recent[-1].bucket is not None

    def guessing_round(self, position: flut.Game) -> int:
        return 0

    def guess_points(self, position: flut.Game, text: str) -> int:
        return 0
