"""CONFLUX as a party plays it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tidehall import conflux
from tidehall.conflux import guesses
from tidehall.conflux.deal import PAIRS, SQUARES
from tidehall.conflux.phrases import short_text
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.parties.kind import PartyKind


class ConfluxPartyKind(PartyKind[conflux.Game, ConfluxOptions]):
    name = conflux.Game.kind
    options_type = ConfluxOptions

    def described(self, options: ConfluxOptions) -> dict[str, Any]:
        phrases = options.phrases
        return {
            "solve_seconds": options.solve_seconds,
            "language": phrases.language,
            "categories": phrases.categories,
            "pack": phrases.pack,
            "pack_name": phrases.pack_name,
        }

    def secret_of(self, position: conflux.Game) -> str:
        return position.deal.phrase

    def avoiding(self, options: ConfluxOptions, secrets: Sequence[str]) -> ConfluxOptions:
        return replace(options, heard=tuple(secrets))

    def turn_is_over(self, position: conflux.Game) -> bool:
        return position.last is not None and position.last.kind == "miss"

    def guessing_round(self, position: conflux.Game) -> int:
        return len(PAIRS) - position.pairs_left

    def guess_points(self, position: conflux.Game, text: str) -> int:
        right = guesses.is_right(position.deal, short_text("text", text), position.matching)
        return len(SQUARES) - len(position.cleared) if right else 0
