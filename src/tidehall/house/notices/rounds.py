"""What a notice says of a tournament's game, and whether a call to a live one still holds."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from tidehall.house.games import move_log
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of, round_of
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction

Call = Literal["come_now", "agree_on_a_time", "opponent_ready"]
"""What a player is told of a live game that waits for them."""

USEFUL_FOR: dict[Call, timedelta] = {
    "come_now": timedelta(minutes=5),
    "opponent_ready": timedelta(minutes=15),
}


@dataclass(frozen=True)
class InTournament:
    name: str
    """The tournament's, as a member typed it."""
    round: int
    title: str
    """Flut! or CONFLUX."""
    opponents: tuple[str, ...]
    """Those who have not resigned."""
    ready: tuple[str, ...]
    """Those of them that the game does not wait for."""
    begun: bool
    """Whether the player has made a move in it."""


def of_game(tx: Transaction, game: HostedGame, account_id: AccountId) -> InTournament | None:
    found = round_of(tx, game)
    if found is None:
        return None
    own, gathering = game.seats_of(account_id), game.timing.gathering
    others = [seat for seat in game.seat_numbers if seat not in (*own, *game.position.resigned)]
    missing = gathering.missing if gathering else ()
    return InTournament(
        name=found.name,
        round=found.round,
        title=kind_of(tx, game).title,
        opponents=tuple(game.names[seat] for seat in others),
        ready=tuple(game.names[seat] for seat in others if seat not in missing),
        begun=any(move.seat in own for move in move_log.read(tx, game.number, game.start)),
    )


def call_to(game: HostedGame, account_id: AccountId, kind: str) -> Call | None:
    """For a notice of the kind `round` or `ready`. None once there is nothing to come for."""
    gathering = game.timing.gathering
    if game.status != "running" or gathering is None:
        return None
    playing = set(game.seat_numbers) - game.position.resigned
    if playing.intersection(game.seats_of(account_id)).isdisjoint(gathering.missing):
        return None
    if kind == "ready":
        return "opponent_ready" if playing.difference(gathering.missing) else None
    return "agree_on_a_time" if gathering.by_appointment else "come_now"
