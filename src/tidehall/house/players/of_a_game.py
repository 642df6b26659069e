"""The ratings of those who sit in one game, and what it does to them."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import select

from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import in_standing
from tidehall.house.games import results, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.house.players import elo, ratings
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, rating_changes

WhyNot = Literal[
    "voided", "called_off", "party", "not_between_people", "own_phrases", "unrated", "too_short"
]


@dataclass(frozen=True)
class SeatRating:
    name: str | None = None
    """The member whose page the seat leads to."""
    rating: int | None = None
    """The present one in an unfinished game online, and the one before a finished rated game."""
    provisional: bool = False
    change: int | None = None
    provisional_after: bool = False
    """Whether the rating that the change leads to is provisional."""


@dataclass(frozen=True)
class GameRatings:
    rated: bool
    """Whether it was rated or, if it is unfinished, will be once every seat has played twice."""
    why_not: WhyNot | None
    players: list[SeatRating]
    someone_left: bool = False
    """Whether one of its players is banned or deleted, so that it can have no rematch."""


def read(tx: Transaction, game_id: str) -> GameRatings:
    game = storage.load(tx, game_id)
    players = [SeatRating()] * len(game.seats)
    changes = tx.db.execute(select(rating_changes).filter_by(game_number=game.number))
    change_of = {row.account_id: row for row in changes}
    present = ratings.of_accounts(tx, game.kind, game.account_ids)
    playing_online = game.active and game.terms.scored and not game.local
    for account_id, name in _members(tx, game).items():
        if (seat := _own_seat(game, account_id, name)) is None:
            continue
        if change := change_of.get(account_id):
            before, after = elo.shown(change.previous), elo.shown(change.rating)
            was_provisional = elo.is_provisional(change.games - 1)
            is_provisional = elo.is_provisional(change.games)
            players[seat] = SeatRating(
                name, before, was_provisional, after - before, is_provisional
            )
        elif playing_online and not game.seats[seat].bot:
            now = present[account_id]
            players[seat] = SeatRating(name, elo.shown(now.rating), elo.is_provisional(now.games))
        else:
            players[seat] = SeatRating(name)
    why_not = _why_not(tx, game)
    left = in_standing(tx, game.account_ids, "banned", "deleted")
    return GameRatings(why_not is None, why_not, players, someone_left=bool(left))


def _members(tx: Transaction, game: HostedGame) -> dict[AccountId, str]:
    query = select(accounts.c.id, accounts.c.name).where(accounts.c.id.in_(game.account_ids))
    found = tx.db.execute(query.where(accounts.c.standing != "deleted", ~accounts.c.party_guest))
    return {row.id: row.name for row in found}


def _own_seat(game: HostedGame, account_id: AccountId, name: str) -> SeatNumber | None:
    """An account also holds the seats of others at its screen, and of its team at a party."""
    held = game.seats_of(account_id)
    for seat in held:
        if names.key(game.names[seat]) == names.key(name):
            return seat
    # Online it sat down under its own name, and has been renamed since.
    return held[0] if held and game.terms.scored and not game.local else None


def _why_not(tx: Transaction, game: HostedGame) -> WhyNot | None:
    # An unlisted game of release 0.1.0 can have rated results without rated terms.
    if game.results and game.results[0].rated and not game.voided:
        return None
    taken = [seat for seat in game.seats if not seat.open]
    reasons: dict[WhyNot, bool] = {
        "voided": game.voided,
        "called_off": game.status == "discarded",
        "party": not game.terms.scored,
        "not_between_people": len(game.account_ids) < len(taken) or _has_a_bot(tx, game),
        "own_phrases": not game.terms.rated and kind_of(tx, game).scoring(game).private,
        "unrated": not game.terms.rated,
        "too_short": _is_too_short(tx, game),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _has_a_bot(tx: Transaction, game: HostedGame) -> bool:
    if any(seat.bot for seat in game.seats):
        return True
    invited = select(accounts.c.bot).where(accounts.c.id.in_(game.awaited))
    return game.status == "waiting" and any(tx.db.scalars(invited).all())


def _is_too_short(tx: Transaction, game: HostedGame) -> bool:
    if game.results:
        return not game.results[0].rated
    resigned = game.position.resigned
    return bool(resigned) and not results.have_played_enough(tx, game, resigned)
