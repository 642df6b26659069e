"""Saving a tournament, with what follows from how it stands: a break, its end, its next deadline.

A move that ends a game leads here, so nothing here pairs a round. That is left to `pairing.py`,
in a write that is alone across all processes.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import bindparam, update

from tidehall.house.games import lists
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.tournaments import history, storage
from tidehall.house.tournaments.tournament import PLAYERS, Tournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import entrants

KEPT_OPEN = timedelta(days=90)
"""After it was made, or after its first day. One that has not started by then is called off."""


def save(tx: Transaction, tournament: Tournament) -> Tournament:
    running = history.any_running(tx, tournament)
    if tournament.status == "running" and not (running or tournament.has_rounds_left):
        tournament = ended(tx, tournament)
    tournament = _with_break(tx, tournament, running)
    if tournament.status == "over" and not tournament.called_off:
        _store_places(tx, tournament)
    storage.store(tx, tournament, _wake_at(tx, tournament, running))
    return tournament


def refresh(tx: Transaction, tournament_id: str) -> Tournament:
    """After a change to its entrants, pairings or games, which makes a loaded copy outdated."""
    return save(tx, storage.load(tx, tournament_id))


def ended(tx: Transaction, tournament: Tournament) -> Tournament:
    return replace(
        tournament, status="over", ended_at=tx.now, paused_at=None, next_day=None, secrets_dealt=()
    )


def lapses_at(tournament: Tournament) -> datetime:
    first_day = tournament.next_day
    return (tournament.start_of(first_day) if first_day else tournament.created_at) + KEPT_OPEN


def next_round_at(tournament: Tournament, running: bool) -> datetime | None:
    """When the next round is paired by itself, unless it has to wait for something."""
    if tournament.status == "open":
        ready = len(tournament.playing) in PLAYERS
    else:
        # A league's pairings are fixed, but a Swiss goes by the points.
        waits = running and tournament.setup.format == "swiss"
        ready = tournament.has_rounds_left and not (waits or tournament.paused_at)
    if not ready:
        return None
    day = tournament.next_day
    return tournament.start_of(day) if day else tournament.next_at


def unplayed(tx: Transaction, tournament: Tournament) -> list[HostedGame]:
    """The live games whose players have not met yet."""
    if tournament.setup.games.pace == "daily":
        return []
    running = lists.readable(tx, history.running(tx, tournament))
    return [game for game in running if game.timing.gathering]


def _with_break(tx: Transaction, tournament: Tournament, running: bool) -> Tournament:
    setup = tournament.setup
    if tournament.status != "running" or setup.season or running or tournament.paused_at:
        return replace(tournament, next_at=None)
    # The clock may have been set back, or the break made shorter.
    latest = tx.now + timedelta(seconds=setup.break_seconds)
    return replace(tournament, next_at=min(tournament.next_at or latest, latest))


def _wake_at(tx: Transaction, tournament: Tournament, running: bool) -> datetime | None:
    if tournament.status == "over":
        return tx.now if running else None
    next_round = next_round_at(tournament, running)
    if tournament.status == "open":
        return next_round or lapses_at(tournament)
    if next_round or tournament.paused_at or not tournament.next_day:
        return next_round
    round_ends = tournament.start_of(tournament.next_day)
    return round_ends if round_ends > tx.now or unplayed(tx, tournament) else None


def _store_places(tx: Transaction, tournament: Tournament) -> None:
    places = history.final_places(tournament, history.read(tx, tournament))
    one = update(entrants).filter_by(tournament_number=tournament.number)
    tx.db.execute(
        one.where(entrants.c.account_id == bindparam("player")),
        [
            {"player": each.account_id, "place": places.get(each.account_id)}
            for each in tournament.field
        ],
    )
