"""How the rest of the house calls on tournaments: for a result, a deadline, a restart or a ban."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from sqlalchemy import func, select, update

from tidehall.house.accounts.accounts import Account
from tidehall.house.games import organisers, seating
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.organisers import GameOfRound, Organiser
from tidehall.house.tournaments import (
    dealing,
    directing,
    entering,
    history,
    pairing,
    progress,
    storage,
)
from tidehall.house.tournaments.tournament import ORGANISER, Tournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import entrants, pairings, tournaments

_RETRY_IF_DAMAGED = timedelta(hours=1)


class Tournaments(Organiser):
    name = ORGANISER

    def saved(self, tx: Transaction, before: HostedGame, after: HostedGame) -> None:
        tournament_id = organisers.key_in(after.terms.event)
        if after.timing.no_shows != before.timing.no_shows:
            this_table = update(pairings).filter_by(game_number=after.number)
            tx.db.execute(this_table.values(absent=sorted(after.timing.no_shows)))
        if (before.status, before.voided) != (after.status, after.voided):
            _follow_result(tx, tournament_id)
        elif before.missing != after.missing:
            storage.announce(tx, tournament_id)

    def removed(self, tx: Transaction, key: str) -> None:
        _follow_result(tx, key)

    def round_of(self, tx: Transaction, game: HostedGame) -> GameOfRound | None:
        query = select(tournaments.c.id, tournaments.c.name, pairings.c.round).join(pairings)
        row = tx.db.execute(query.where(pairings.c.game_number == game.number)).first()
        return GameOfRound(*row) if row else _round_of_replaced(tx, game)

    def last_day_for(self, tx: Transaction, game: HostedGame) -> date | None:
        this_one = select(tournaments.c.next_day).filter_by(id=organisers.key_in(game.terms.event))
        next_day: date | None = tx.db.scalar(this_one)
        return next_day - timedelta(days=1) if next_day else None

    def next_deadline(self, tx: Transaction) -> datetime | None:
        earliest: datetime | None = tx.db.scalar(select(func.min(tournaments.c.wake_at)))
        return earliest

    def wake(self, tx: Transaction) -> None:
        due = select(tournaments.c.id).where(tournaments.c.wake_at <= tx.now)
        tournament_id = tx.db.scalar(due.order_by(tournaments.c.wake_at).limit(1))
        if tournament_id is None:
            return
        if tournament := storage.readable(tx, tournament_id):
            _act(tx, tournament)
        else:
            this_one = update(tournaments).filter_by(id=tournament_id)
            tx.db.execute(this_one.values(wake_at=tx.now + _RETRY_IF_DAMAGED))

    def server_started(self, tx: Transaction) -> None:
        """Phones need a moment to come back, so a break starts again."""
        for tournament in _in_a_break(tx):
            progress.save(tx, replace(tournament, next_at=None))

    def clock_set_back(self, tx: Transaction) -> None:
        """Saving cuts a break down to its length."""
        for tournament in _in_a_break(tx):
            progress.save(tx, tournament)

    def withdraw(self, tx: Transaction, account: Account) -> None:
        """The caller resigns its games."""
        joined = select(tournaments.c.id).join(entrants).where(entrants.c.account_id == account.id)
        for tournament in storage.found_by(tx, joined.where(tournaments.c.status != "over")):
            if entrant := tournament.entrant(account.id):
                entering.set_state_or_drop(tx, tournament, entrant, "removed")
                progress.refresh(tx, tournament.id)
        directed = select(tournaments.c.id).filter_by(director_id=account.id)
        for tournament in storage.found_by(tx, directed):
            _go_on_without_director(tx, tournament)


def _in_a_break(tx: Transaction) -> list[Tournament]:
    running = select(tournaments.c.id).filter_by(status="running")
    return storage.found_by(tx, running.where(tournaments.c.next_at.is_not(None)))


def _follow_result(tx: Transaction, tournament_id: str) -> None:
    # The lock makes two servers' last moves of a round see each other.
    if tournament := storage.readable(tx, tournament_id, lock=True):
        progress.save(tx, tournament)


def _round_of_replaced(tx: Transaction, game: HostedGame) -> GameOfRound | None:
    """A game that is played again leaves its table to a newer one with the same seats."""
    newer = (
        select(tournaments.c.id, tournaments.c.name, pairings.c.round, pairings.c.players)
        .join(pairings)
        .where(tournaments.c.id == organisers.key_in(game.terms.event))
        .where(pairings.c.game_number > game.number)
    )
    for row in tx.db.execute(newer.order_by(pairings.c.round)).all():
        if row.players == [seat.account_id for seat in game.seats]:
            return GameOfRound(row.id, row.name, row.round)
    return None


def _act(tx: Transaction, tournament: Tournament) -> None:
    if tournament.status == "over":
        directing.stop_some_games(tx, tournament)
        return
    if _round_has_ended(tx, tournament):
        for game in progress.unplayed(tx, tournament):
            seating.call_off(tx, game, "lapsed")
        tournament = storage.load(tx, tournament.id)
    next_round = progress.next_round_at(tournament, history.any_running(tx, tournament))
    if next_round and next_round <= tx.now:
        (pairing.start if tournament.status == "open" else pairing.pair_next)(tx, tournament)
    elif tournament.status == "open" and progress.lapses_at(tournament) <= tx.now:
        directing.call_off(tx, tournament)
    else:
        progress.save(tx, tournament)


def _round_has_ended(tx: Transaction, tournament: Tournament) -> bool:
    day = tournament.next_day
    return day is not None and day <= tournament.day_of(tx.now) and not tournament.paused_at


def _go_on_without_director(tx: Transaction, tournament: Tournament) -> None:
    """One that has started runs by itself, and the owners can still step in."""
    # The name of a pack is personal data, and a deleted account's pack is about to go.
    without_pack = dealing.with_built_in_options(tx, tournament)
    if tournament.status == "open":
        directing.call_off(tx, without_pack)
    elif tournament.status == "running" or _options_differ(tx, tournament, without_pack):
        directing.resume(tx, without_pack)


def _options_differ(tx: Transaction, one: Tournament, other: Tournament) -> bool:
    return dealing.options_of(tx, one) != dealing.options_of(tx, other)
