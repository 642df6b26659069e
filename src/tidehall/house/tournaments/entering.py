"""Joining a tournament, leaving it, and being removed from it."""

from dataclasses import replace

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import accounts, blocks
from tidehall.house.accounts.accounts import Account
from tidehall.house.clocks import timeouts
from tidehall.house.club.owners import Actor
from tidehall.house.games import lists
from tidehall.house.games import storage as game_storage
from tidehall.house.ids import AccountId
from tidehall.house.tournaments import directors, history, progress, storage
from tidehall.house.tournaments.tournament import PLAYERS, Entrant, EntrantState, Tournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import entrants, tournaments

MAX_JOINED = 20


def join(tx: Transaction, account: Account, tournament_id: str) -> Tournament:
    """Also for coming back after withdrawing. For someone who is playing, nothing changes."""
    tournament = storage.load(tx, tournament_id)
    directors.check_not_over(tournament)
    if account.id in tournament.playing:
        return tournament
    # A ban may have come since the request was let in.
    check_may_join(tx, tournament, accounts.current(tx, account.id))
    _check_room(tx, account)
    # Each coming and going makes every phone in the room ask again.
    tx.spend(rate_limits.TOURNAMENT_ENTRIES, account.id)
    if tournament.entrant(account.id):
        _set_state(tx, tournament, account.id, "playing")
    else:
        _add(tx, tournament, account)
    return progress.refresh(tx, tournament.id)


def check_may_join(tx: Transaction, tournament: Tournament, account: Account | None) -> None:
    """Without an account, whether a newcomer may."""
    directors.check_not_over(tournament)
    entrant = tournament.entrant(account.id if account else None)
    if entrant and entrant.state in ("removed", "kept_out"):
        raise Refusal("forbidden", "the director has removed you from this tournament")
    if account and tournament.director_id in blocks.kept_apart_from(tx, account.id):
        raise Refusal("forbidden", "you cannot join this tournament")
    if tournament.round == tournament.last_round:
        raise Refusal("too_late", "the last round has already been paired")
    if not entrant and tournament.round and tournament.setup.format == "league":
        raise Refusal("too_late", "a league's fixtures are set when it starts; join the next one")
    if not entrant and len(tournament.field) >= PLAYERS[-1]:
        raise Refusal("full", "a tournament has room for {limit} players", limit=PLAYERS[-1])


def _check_room(tx: Transaction, account: Account) -> None:
    joined = (
        select(func.count())
        .select_from(entrants.join(tournaments))
        .where(
            entrants.c.account_id == account.id,
            entrants.c.state == "playing",
            tournaments.c.status != "over",
        )
    )
    if tx.db.execute(joined).scalar_one() >= MAX_JOINED:
        raise Refusal(
            "too_many", "you play in {limit} tournaments; leave one first", limit=MAX_JOINED
        )


def leave(tx: Transaction, account: Account, tournament_id: str) -> Tournament:
    """For someone who is not playing, nothing changes."""
    tournament = storage.load(tx, tournament_id)
    entrant = tournament.entrant(account.id)
    if not entrant or entrant.state != "playing":
        return tournament
    directors.check_not_over(tournament)
    set_state_or_drop(tx, tournament, entrant, "withdrawn")
    return _without_games(tx, tournament, entrant, by_choice=True)


def set_removed(
    tx: Transaction, actor: Actor, tournament_id: str, player: int, *, removed: bool
) -> Tournament:
    """Someone who was removed before their first round is taken back by being let in again."""
    tournament = directors.load(tx, actor, tournament_id)
    directors.check_not_over(tournament)
    entrant = tournament.entrant(player)
    if not entrant or removed == (entrant.state in ("removed", "kept_out")):
        return tournament
    directors.note(tx, actor, tournament, "remove" if removed else "take_back")
    if removed:
        state: EntrantState = "removed" if _was_paired(tournament, entrant) else "kept_out"
        _set_state(tx, tournament, entrant.account_id, state)
        return _without_games(tx, tournament, entrant, by_choice=False)
    if accounts.in_standing(tx, {entrant.account_id}, "banned", "deleted"):
        raise Refusal("is_banned", "that account has been banned or deleted")
    set_state_or_drop(tx, tournament, entrant, "playing")
    return progress.refresh(tx, tournament.id)


def set_state_or_drop(
    tx: Transaction, tournament: Tournament, entrant: Entrant, state: EntrantState
) -> None:
    """Whoever has not been in a round yet leaves no trace."""
    if _was_paired(tournament, entrant):
        _set_state(tx, tournament, entrant.account_id, state)
    else:
        tx.db.execute(delete(entrants).where(*_row_of(tournament, entrant.account_id)))


def _was_paired(tournament: Tournament, entrant: Entrant) -> bool:
    return entrant.state != "kept_out" and entrant.first_round <= tournament.round


def _add(tx: Transaction, tournament: Tournament, account: Account) -> None:
    last = select(func.max(entrants.c.position)).filter_by(tournament_number=tournament.number)
    tx.db.execute(
        insert(entrants).values(
            tournament_number=tournament.number,
            account_id=account.id,
            position=(tx.db.scalar(last) or 0) + 1,
            state="playing",
            first_round=tournament.round + 1,
        )
    )


def _set_state(
    tx: Transaction, tournament: Tournament, account_id: AccountId, state: EntrantState
) -> None:
    tx.db.execute(update(entrants).where(*_row_of(tournament, account_id)).values(state=state))


def _row_of(tournament: Tournament, account_id: AccountId) -> tuple[ColumnElement[bool], ...]:
    return entrants.c.tournament_number == tournament.number, entrants.c.account_id == account_id


def _without_games(
    tx: Transaction, tournament: Tournament, entrant: Entrant, *, by_choice: bool
) -> Tournament:
    """Resign the entrant's unfinished games."""
    own = set(history.running(tx, tournament)).intersection(lists.open_ids(tx, entrant.account_id))
    for game in lists.readable(tx, () if by_choice else sorted(own)):
        if set(game.seats_of(entrant.account_id)) - game.position.resigned:
            # Any member can direct, and must not win rating points by removing an opponent.
            game_storage.save(tx, game, replace(game, terms=replace(game.terms, rated=False)))
    timeouts.withdraw_from(tx, Account(entrant.account_id, entrant.name), sorted(own))
    return progress.refresh(tx, tournament.id)
