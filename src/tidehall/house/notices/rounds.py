"""What a notice says of a tournament's game, and whether a call to a live one still holds."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from tidehall.house.games import gathering, move_log
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of, organiser_of
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction

Call = Literal["come_now", "agree_on_a_time", "opponent_ready"]
"""What a player is told of a live game that waits for them."""

USEFUL_FOR: dict[Call, timedelta] = {
    "come_now": gathering.TIME_TO_COME,
    "opponent_ready": gathering.READY_FOR,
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
    """Those of them who are waiting for the rest."""
    last_day: date | None
    """Of a game by appointment."""
    begun: bool
    """Whether the player has made a move in it."""


def of_game(tx: Transaction, game: HostedGame, account_id: AccountId) -> InTournament | None:
    organiser = organiser_of(tx, game.terms.event)
    if not (organiser and (found := organiser.round_of(tx, game))):
        return None
    own = game.seats_of(account_id)
    others = [seat for seat in game.seat_numbers if seat not in (*own, *game.position.resigned)]
    return InTournament(
        name=found.name,
        round=found.round,
        title=kind_of(tx, game).title,
        opponents=tuple(game.names[seat] for seat in others),
        ready=tuple(game.names[seat] for seat in others if seat in gathering.present(game)),
        last_day=organiser.last_day_for(tx, game) if game.by_appointment else None,
        begun=any(move.seat in own for move in move_log.read(tx, game.number, game.start)),
    )


def call_to(game: HostedGame, account_id: AccountId, kind: str) -> Call | None:
    """For a notice of the kind `round` or `ready`. None once there is nothing to come for."""
    if not gathering.awaits(game, account_id):
        return None
    if kind == "ready":
        return "opponent_ready" if gathering.present(game) else None
    return "agree_on_a_time" if game.by_appointment else "come_now"
