"""An account's tournaments: what is exported of them, and what is erased."""

import re
from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete, func, select, update

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import FORMER_PLAYER, Account
from tidehall.house.tournaments import progress, storage, views
from tidehall.house.tournaments.setting_up import MAX_NAME_LENGTH
from tidehall.house.tournaments.views import TournamentView
from tidehall.house.transaction import Transaction
from tidehall.store.tables import entrants, rounds, tournaments

_EXPORTED = (
    *("id", "name", "status", "called_off", "listed", "started_at", "ended_at"),
    *("format", "occasion", "game", "pace", "players"),
)


def ids_of(tx: Transaction, account: Account) -> Sequence[str]:
    """Of those that it has joined or directed, the oldest first."""
    own = storage.joined_or_directed_by(account.id)
    return tx.db.scalars(select(tournaments.c.id).where(own).order_by(tournaments.c.number)).all()


def exported(tx: Transaction, ids: Sequence[str], account: Account) -> list[dict[str, Any]]:
    found = []
    for tournament_id in ids:
        try:
            found.append(_own_part(views.view(tx, account, tournament_id), account))
        except Refusal:
            # It must not cut the rest of the export off.
            found.append({"id": tournament_id, "damaged": True})
    return found


def _own_part(view: TournamentView, account: Account) -> dict[str, Any]:
    return {name: getattr(view, name) for name in _EXPORTED} | {
        "directed": view.you.directs,
        "state": view.you.state,
        "standing": next((each for each in view.standings if each.number == account.id), None),
        "games": [
            {"round": each.round, **vars(game)}
            for each in view.rounds
            for game in each.games
            if account.id in game.numbers
        ],
        "byes": [each.round for each in view.rounds if account.id in each.bye_numbers],
        "resting": [each.round for each in view.rounds if account.id in each.resting_numbers],
    }


def remove_name(tx: Transaction, account: Account) -> None:
    """From the names that it gave to tournaments, such as "Ada's Cup" or "Adas Turnier"."""
    own_name = re.compile(rf"(?<!\w){re.escape(account.name)}(?:['’]?s)?(?!\w)", re.IGNORECASE)
    directed = select(tournaments.c.id, tournaments.c.name).filter_by(director_id=account.id)
    for row in tx.db.execute(directed).all():
        if own_name.search(row.name):
            name = own_name.sub(FORMER_PLAYER, row.name)[:MAX_NAME_LENGTH].rstrip()
            tx.db.execute(update(tournaments).filter_by(id=row.id).values(name=name))
            storage.announce(tx, row.id)


def remove_an_entry(tx: Transaction, account: Account, _: object) -> object:
    """A stage of erasing: take it out of one tournament in which it never had a round."""
    paired = select(func.coalesce(func.max(rounds.c.round), 0)).where(
        rounds.c.tournament_number == tournaments.c.number
    )
    unpaired = (entrants.c.state == "kept_out") | (
        entrants.c.first_round > paired.scalar_subquery()
    )
    query = select(tournaments.c.number, tournaments.c.id).join(entrants)
    row = tx.db.execute(query.where(entrants.c.account_id == account.id, unpaired).limit(1)).first()
    if row is None:
        return None
    tx.db.execute(delete(entrants).filter_by(tournament_number=row.number, account_id=account.id))
    if tournament := storage.readable(tx, row.id):
        progress.save(tx, tournament)
    return True
