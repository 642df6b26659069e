"""Challenges: games whose host keeps seats for players by name. `seating.py` takes the answers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import accounts, blocks, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists, players, seating, storage
from tidehall.house.games.hosted_game import HostedGame, Seat, Status, Terms
from tidehall.house.games.hosting import kind_of
from tidehall.house.games.kind import Options
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store import tables

LIVE_ONE_LASTS = timedelta(minutes=15)
MAX_TO_ONE_PLAYER = 3
MAX_UNANSWERED = 50


@dataclass(frozen=True)
class Challenge:
    """One that an account has sent or got, for its export."""

    game_id: str
    at: datetime
    status: Status
    sent: bool
    declined: bool


def kept_seat(tx: Transaction, host: Account, name: str | None) -> Seat:
    """A seat for the player of this name, if the host may challenge them."""
    if not (name and name.strip()):
        raise Refusal("bad_request", "say whom you want to challenge")
    player = accounts.meant_by(tx, name)
    if player is None:
        raise Refusal("not_found", "there is no player called {name}", name=names.tidy(name))
    if player.id == host.id:
        raise Refusal("bad_request", "you cannot challenge yourself")
    if player.id in tx.db.scalars(blocks.blocked_by(host.id)).all():
        raise Refusal("forbidden", "you have blocked {name}", name=player.name)
    # One refusal for all three, so that it does not tell the host of a block.
    if (
        player.standing == "banned"
        or player.locked
        or player.id in blocks.kept_apart_from(tx, host.id)
    ):
        raise Refusal("not_offered", "{name} cannot be challenged", name=player.name)
    return Seat(kept_for=player.id, kept_name=player.name)


def check_names(seats: tuple[Seat, ...]) -> None:
    """Refuse now what would keep someone from sitting down later."""
    asked = [seat for seat in seats if seat.awaited]
    for seat in asked:
        if sum(each.kept_for == seat.kept_for for each in seats if not each.declined) > 1:
            raise Refusal("bad_request", "{name} can have only one seat", name=seat.kept_name)
    players.check_names((*seats, *(Seat(seat.kept_name) for seat in asked)))


def allow(tx: Transaction, host: Account, seats: Iterable[Seat]) -> None:
    """Refuse a host who challenges the players of these seats too often."""
    tx.spend(rate_limits.CHALLENGES, host.id)
    for seat in seats:
        if seat.awaited and seat.kept_for is not None:
            if tx.settings.rate_limits:
                _check_unanswered(host, seat, awaiting(tx, seat.kept_for))
            tx.spend(rate_limits.CHALLENGES_TO_ONE_PLAYER, (host.id, seat.kept_for))


def awaiting(tx: Transaction, account_id: AccountId) -> list[HostedGame]:
    """The challenges and rematches that wait for an account's answer, oldest first."""
    found = (game for game in lists.invitations(tx, account_id) if account_id in game.awaited)
    return sorted(found, key=lambda game: game.number)


def like(
    tx: Transaction, host: Account, options: Options, seats: tuple[Seat, ...], terms: Terms
) -> HostedGame | None:
    """The same challenge if it is waiting already, from the host or to them."""

    def places(seats: tuple[Seat, ...]) -> list[tuple[int, str]]:
        return [(seat.kept_for or 0, seat.level or "") for seat in seats]

    for game in lists.invitations(tx, host.id):
        if game.challenger is None or any(seat.declined for seat in game.seats):
            continue
        ours, theirs = places(seats), places(game.seats)
        # Two who challenge each other both put themselves first.
        same_players = sorted(ours) == sorted(theirs) if host.id in game.awaited else ours == theirs
        same_terms = replace(terms, table=terms.table or game.terms.table) == game.terms
        if same_players and same_terms and kind_of(tx, game).options_of(game) == options:
            return game
    return None


def invite(tx: Transaction, host: Account, game_id: str, name: str) -> HostedGame:
    """Keep a seat that was declined, or else an open one, for another player."""
    game = seating.waiting_with(tx, host, game_id)
    if game.challenger_id != host.id:
        raise Refusal("forbidden", "only the challenger can offer a seat to someone")
    seat = kept_seat(tx, host, name)
    if seat.kept_for in game.awaited | game.account_ids:
        return game
    number = game.free_seat(seat.kept_for)
    if number is None:
        raise Refusal("table_full", "this game has no open seat")
    declined = (each for each in game.seat_numbers if game.seats[each].declined)
    if not game.seats[number].declined:
        number = next(declined, number)
    seats = players.with_seat(game.seats, number, seat)
    check_names(seats)
    allow(tx, host, [seat])
    return storage.save(tx, game, replace(game, seats=seats))


def withdraw_between(tx: Transaction, a: AccountId, b: AccountId) -> None:
    """Part two accounts in every game that waits, after `a` has blocked `b`.

    It is `a` who gives way, unless the game is their own challenge.
    """
    found = (*lists.invitations(tx, a), *lists.open_games(tx, a))
    for game_id in dict.fromkeys(game.id for game in found if game.status == "waiting"):
        game = storage.load(tx, game_id, lock=True)
        if {a, b} <= game.account_ids | game.awaited:
            if game.challenger_id == a:
                seating.remove(tx, game, b)
            else:
                # To the other player it looks like any refusal.
                seating.give_up_seat(tx, game, a)


def of_account(tx: Transaction, account_id: AccountId) -> list[Challenge]:
    games, seats = tables.games.c, tables.seats.c
    sent = games.challenger == seats.seat
    query = select(games.id, games.created_at, games.status, sent, seats.declined).where(
        games.number == seats.game_number,
        games.challenger.is_not(None),
        seats.kept_for == account_id,
    )
    return [Challenge(*row) for row in tx.db.execute(query.order_by(games.number))]


def _check_unanswered(host: Account, seat: Seat, unanswered: list[HostedGame]) -> None:
    if sum(game.challenger_id == host.id for game in unanswered) >= MAX_TO_ONE_PLAYER:
        raise Refusal(
            "too_many",
            "{name} has yet to answer {limit} challenges of yours; withdraw one first",
            name=seat.kept_name,
            limit=MAX_TO_ONE_PLAYER,
        )
    if len(unanswered) >= MAX_UNANSWERED:
        raise Refusal(
            "too_many",
            "{name} has {limit} challenges to answer already",
            name=seat.kept_name,
            limit=MAX_UNANSWERED,
        )
