"""Finished games by player, kind and opponent."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import CompoundSelect, Select, Table, select, union_all

from tidehall.errors import Refusal
from tidehall.house.games import lists
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.players import finding
from tidehall.house.transaction import Transaction
from tidehall.store.tables import appearances, meetings


@dataclass(frozen=True)
class Filter:
    player: str = ""
    kind: str | None = None
    opponent: str = ""


def find(
    tx: Transaction, viewer_id: AccountId | None, wanted: Filter, offset: int, limit: int
) -> list[HostedGame]:
    """The viewer's own games, unless a player is named. The one that ended last comes first.

    With a player or an opponent, these are the games that their record counts. One that is not
    public is shown only to those two.
    """
    player, kind, opponent = wanted.player, wanted.kind, wanted.opponent
    player_id = finding.named(tx, player).id if player else viewer_id
    if player_id is None:
        raise Refusal("unauthorized", "give a name or sign in first")
    found: Select[datetime, int] | CompoundSelect[datetime, int]
    if opponent:
        opponent_id = finding.named(tx, opponent).id
        found = _games_in(meetings, player_id, kind).filter_by(opponent_id=opponent_id)
        if viewer_id not in (player_id, opponent_id):
            found = found.filter_by(public=True)
    elif player:
        every = _games_in(appearances, player_id, kind)
        found = every.filter_by(public=True)
        if viewer_id == player_id:
            # Each half is read in the order of an index, and the database merges them.
            found = union_all(found, every.filter_by(public=False))
    else:
        return lists.finished_games(tx, player_id, offset, limit, kind)
    return lists.latest_first(tx, found, offset, limit)


def _games_in(table: Table, account_id: AccountId, kind: str | None) -> Select[datetime, int]:
    query = select(table.c.ended_at, table.c.game_number).filter_by(account_id=account_id)
    return query.filter_by(kind=kind) if kind else query
