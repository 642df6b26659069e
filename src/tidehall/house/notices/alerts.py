"""What an account should know of on any screen: games that await it, and games that have ended."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Literal

from sqlalchemy import select

from tidehall.house.accounts import blocks
from tidehall.house.games import challenges, gathering, hosting, lists, views
from tidehall.house.games.hosted_game import HostedGame, Pace
from tidehall.house.games.organisers import GameOfRound
from tidehall.house.ids import AccountId
from tidehall.house.notices import endings
from tidehall.house.notices.endings import Ending
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, posts

AlertKind = Literal["playing", "challenge", "offer", "waiting", "appointment"] | Ending
"""An appointment is a running game that starts when all have said that they are ready."""


@dataclass(frozen=True)
class UnansweredPost:
    id: int
    name: str
    text: str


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
    tournament: GameOfRound | None
    awaits_you: bool
    """Whether the account has yet to open a tournament's game, or to say that it is ready."""
    present: tuple[str, ...]
    """The names of the others who have opened it or are ready, while it waits for someone."""
    until: datetime | None
    """When whoever has not opened it has resigned."""
    paused: bool
    post: UnansweredPost | None
    """Of an appointment: the latest that another player wrote, unless the account wrote since."""


def of_account(tx: Transaction, account_id: AccountId) -> list[Alert]:
    """The most pressing first. The account's topic changes whenever these do."""
    live = [game for game in lists.open_games(tx, account_id) if not (game.local or game.daily)]
    running = [
        game
        for game in live
        if game.status == "running" and set(game.seats_of(account_id)) - game.position.resigned
    ]
    playing = [game for game in running if game.under_way]
    appointments = [game for game in running if game.by_appointment]
    offers = challenges.awaiting(tx, account_id)
    ended = endings.unseen(tx, account_id)
    alert = partial(_alert, tx, account_id)
    quiet = [alert("appointment", game) for game in appointments if not gathering.present(game)]
    return [
        *(alert("playing", game) for game in playing if not game.timing.paused_at),
        *(alert("appointment", game) for game in appointments if gathering.present(game)),
        *(alert("offer" if game.is_rematch else "challenge", game) for game in offers),
        *(alert("playing", game) for game in playing if game.timing.paused_at),
        *(each for each in quiet if each.post),
        *(alert("waiting", game) for game in live if _open_to_anyone(game)),
        *(alert(endings.how_it_ended(game, account_id), game) for game in ended),
        *(each for each in quiet if not each.post),
    ]


def _open_to_anyone(game: HostedGame) -> bool:
    return game.status == "waiting" and game.in_lobby


def _alert(tx: Transaction, account_id: AccountId, kind: AlertKind, game: HostedGame) -> Alert:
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
        tournament=hosting.round_of(tx, game),
        awaits_you=gathering.awaits(game, account_id),
        present=tuple(game.names[seat] for seat in gathering.present(game) if seat not in own),
        until=game.timing.gathering.until if game.timing.gathering else None,
        paused=game.timing.paused_at is not None,
        post=_unanswered_post(tx, account_id, game) if kind == "appointment" else None,
    )


def _unanswered_post(
    tx: Transaction, account_id: AccountId, game: HostedGame
) -> UnansweredPost | None:
    latest = tx.db.execute(
        select(posts.c.id, accounts.c.name, posts.c.text, posts.c.account_id)
        .join_from(posts, accounts)
        .where(
            posts.c.game_number == game.number,
            posts.c.account_id.in_(game.account_ids),
            posts.c.account_id.not_in(blocks.blocked_by(account_id)),
        )
        .order_by(posts.c.id.desc())
        .limit(1)
    ).first()
    if latest is None or latest.account_id == account_id:
        return None
    return UnansweredPost(latest.id, latest.name, latest.text)
