"""What a list of an account's games needs beyond their views: their urgency and tournament."""

from collections.abc import Sequence
from datetime import datetime

from tidehall.house.games import gathering, hosting, lists
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.organisers import GameOfRound
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction


def awaits(game: HostedGame, account_id: AccountId, now: datetime) -> bool:
    """Whether the account has a move to make there, or is expected by those who have come."""
    if game.status != "running":
        return False
    if game.local:
        # A bot's turn is over in a moment, so only a daily game ever waits for something else.
        return not game.daily or game.due_seat_of(account_id, now) is not None
    if game.timing.paused_at and game.terms.move_seconds:
        return False
    if gathering.awaits(game, account_id):
        return not game.by_appointment or bool(gathering.present(game))
    return game.due_seat_of(account_id, now) is not None


def most_urgent_first(
    tx: Transaction, account_id: AccountId, offset: int, limit: int
) -> list[HostedGame]:
    """The open games that await the account: live ones online, daily ones, local ones. Then others.

    Within each group the nearest deadline comes first, and then the game that changed last.
    """

    def urgency(game: HostedGame) -> tuple[bool, bool, bool, float]:
        if not awaits(game, account_id, tx.now):
            return True, game.local, game.daily, 0
        return False, game.local, game.daily and not game.local, _deadline(game, account_id)

    return sorted(lists.open_games(tx, account_id), key=urgency)[offset : offset + limit]


def rounds_of(
    tx: Transaction, account_id: AccountId, games: Sequence[HostedGame]
) -> dict[str, GameOfRound]:
    """By the game's id. Another player's game is left out, since its tournament may be unlisted."""
    own = (game for game in games if account_id in game.account_ids)
    return {game.id: found for game in own if (found := hosting.round_of(tx, game))}


def _deadline(game: HostedGame, account_id: AccountId) -> float:
    own, timing = game.seats_of(account_id), game.timing
    limits = [at for seat, at in enumerate(timing.limits) if seat in own]
    limits.append(timing.gathering.until if timing.gathering else None)
    return min((at.timestamp() for at in limits if at), default=float("inf"))
