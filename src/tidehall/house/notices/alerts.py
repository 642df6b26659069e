"""What an account should know of on any screen: games that await it, and games that have ended."""

from dataclasses import dataclass
from typing import Literal

from tidehall.house.games import challenges, lists, views
from tidehall.house.games.hosted_game import HostedGame, Pace
from tidehall.house.ids import AccountId
from tidehall.house.notices import endings
from tidehall.house.notices.endings import Ending
from tidehall.house.transaction import Transaction

AlertKind = Literal["playing", "challenge", "offer", "waiting"] | Ending


@dataclass(frozen=True)
class Alert:
    kind: AlertKind
    game_id: str
    game: str
    table: int | None
    others: tuple[str, ...]
    """The names of the other players who have sat down."""
    follows: str | None
    """The id of the game before it."""
    challenger: str | None
    """The name of whoever sent it, if the game is a challenge."""
    declined: tuple[str, ...]
    """The names of those who have declined."""
    seats: int
    pace: Pace
    move_seconds: float | None
    """The move clock of a live game."""
    rated: bool


def of_account(tx: Transaction, account_id: AccountId) -> list[Alert]:
    """The most pressing first. The account's topic changes whenever these do."""
    live = [game for game in lists.open_games(tx, account_id) if not (game.local or game.daily)]
    playing = [
        game
        for game in live
        if game.status == "running" and set(game.seats_of(account_id)) - game.position.resigned
    ]
    offers = challenges.awaiting(tx, account_id)
    ended = endings.unseen(tx, account_id)
    return [
        *(_alert("playing", game, account_id) for game in playing),
        *(_alert("offer" if game.is_rematch else "challenge", game, account_id) for game in offers),
        *(_alert("waiting", game, account_id) for game in live if _open_to_anyone(game)),
        *(_alert(endings.how_it_ended(game, account_id), game, account_id) for game in ended),
    ]


def _open_to_anyone(game: HostedGame) -> bool:
    return game.status == "waiting" and game.in_lobby


def _alert(kind: AlertKind, game: HostedGame, account_id: AccountId) -> Alert:
    own = game.seats_of(account_id)
    others = tuple(name for seat, name in enumerate(game.names) if name and seat not in own)
    return Alert(
        kind=kind,
        game_id=game.id,
        game=game.kind,
        table=game.terms.table,
        others=others,
        follows=game.predecessor,
        challenger=None if game.challenger is None else game.names[game.challenger],
        declined=game.decliners,
        seats=len(game.seats),
        pace=game.terms.pace,
        move_seconds=views.move_clock(game),
        rated=views.is_rated(game),
    )
