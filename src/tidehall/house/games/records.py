"""A hosted game's record, for people to take away."""

from typing import Any

from tidehall.errors import Refusal
from tidehall.house.games import move_log, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.transaction import Transaction
from tidehall.records import Record


def whole(tx: Transaction, game: HostedGame) -> Record:
    """Secrets included."""
    notes: dict[str, Any] = {"bots": [seat.bot for seat in game.seats]}
    notes |= kind_of(tx, game).record_notes(game)
    if game.status == "over":
        notes["counted"] = game.counted
    return Record(game.names, game.start, tuple(move_log.read(tx, game.number, game.start)), notes)


def is_secret(tx: Transaction, game: HostedGame) -> bool:
    return kind_of(tx, game).has_secrets and not game.position.over


def public(tx: Transaction, game_id: str) -> Record:
    game = storage.load(tx, game_id)
    if is_secret(tx, game):
        raise Refusal(
            "forbidden",
            "the game file of CONFLUX shows the whole board, so you get it when the game is over",
        )
    return whole(tx, game)
