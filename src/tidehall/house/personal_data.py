"""Everything that the house holds about an account: handing it over, and erasing it."""

from dataclasses import replace
from typing import Any

from sqlalchemy import delete, select, update

from tidehall.errors import Refusal
from tidehall.house import walls
from tidehall.house.accounts import accounts, identities, preferences
from tidehall.house.accounts.accounts import FORMER_PLAYER, Account
from tidehall.house.clocks import holidays, timeouts
from tidehall.house.conflux import champions, packs
from tidehall.house.flut import rankings
from tidehall.house.games import ledgers, lists, storage, views
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.notices import channels
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_SCORE_COLUMNS = ("ledger", "points", "games", "total", "wins", "at")
_ALL = 2**31 - 1


def export(tx: Transaction, account: Account) -> dict[str, Any]:
    own, sittings = ledgers.own(account.id), _games(tx, account)
    secret = [each for each in sittings if each.kind == "conflux" and not each.game.over]
    return {
        "name": account.name,
        "records": [storage.record(tx, each).to_json() for each in sittings if each not in secret],
        "unfinished_conflux": [
            views.view(each, account.id, tx.now) for each in secret if each.active
        ],
        "rankings": rankings.read_rankings(tx, own, 0, _ALL),
        "hall": rankings.read_hall(tx, own, 0, _ALL),
        "top_ten": champions.top_ten(tx, own),
        "house_scores": {
            table.name: [
                {column: value for column, value in row.items() if column in _SCORE_COLUMNS}
                for row in tx.db.execute(select(table).filter_by(player_key=own)).mappings()
                if row["ledger"] in ledgers.OF_THE_HOUSE
            ]
            for table in (tables.rankings, tables.hall, tables.reigns)
        },
        "packs": [
            {"name": pack.name, "language": pack.language, "phrases": packs.phrases(tx, pack.id)}
            for pack in packs.of_account(tx, account)
        ],
        "preferences": preferences.of_account(tx, account),
        "posts": walls.latest(tx, None, account),
        "holidays": holidays.of_accounts(tx, [account.id]).get(account.id, []),
        "notices": channels.of_account(tx, account),
        "ssh_keys": identities.ssh_keys(tx, account),
        "api_tokens": accounts.api_tokens(tx, account),
    }


def erase(tx: Transaction, account: Account) -> None:
    """Games with other people are theirs too, so those stay, without the name."""
    if account.home:
        raise Refusal("forbidden", "the home account belongs to the private house")
    timeouts.withdraw(tx, account)
    # Those who met the account in a game with a bot have its name in their own scores.
    by_name: set[str] = set()
    for found in _games(tx, account):
        if found.account_ids == {account.id}:
            tx.db.execute(delete(tables.games).filter_by(number=found.number))
            continue
        sitting = storage.load(tx, found.id, lock=True)
        own = sitting.seats_of(account.id)
        by_name.update(ledgers.fed_by(sitting))
        seats = (
            replace(s, name=FORMER_PLAYER) if n in own else s for n, s in enumerate(sitting.seats)
        )
        notes = sitting.notes
        if notes.puzzles.owner == account.id:
            notes = replace(notes, puzzles=replace(notes.puzzles, pack_name="", categories=()))
        storage.save(tx, sitting, replace(sitting, seats=tuple(seats), notes=notes))
    key = ledgers.own(account.id)
    for table in (tables.rankings, tables.hall, tables.news, tables.reigns):
        tx.db.execute(delete(table).filter_by(ledger=key))
    for table in (tables.rankings, tables.reigns):
        tx.db.execute(
            delete(table).filter_by(player_key=key).where(table.c.ledger.in_(ledgers.OF_THE_HOUSE))
        )
    in_hall = (
        update(tables.hall)
        .filter_by(player_key=key)
        .where(tables.hall.c.ledger.in_(ledgers.OF_THE_HOUSE))
    )
    tx.db.execute(in_hall.values(name=FORMER_PLAYER))
    for table in (
        tables.tokens,
        tables.posts,
        tables.holidays,
        tables.channels,
        tables.identities,
        tables.played_phrases,
        tables.packs,
    ):
        tx.db.execute(delete(table).filter_by(account_id=account.id))
    # No name's key begins with a space, so the name is free again and this row cannot be reached.
    blank = {"name": FORMER_PLAYER, "name_key": f" {account.id}", "password_hash": None}
    tx.db.execute(
        update(tables.accounts)
        .filter_by(id=account.id)
        .values(**blank, preferences=None, standing="deleted")
    )
    for ledger in by_name.difference(ledgers.OF_THE_HOUSE, [key]):
        rankings.add_up_again(tx, ledger)


def _games(tx: Transaction, account: Account) -> list[Sitting]:
    seated = select(tables.seats.c.game_number).filter_by(account_id=account.id)
    query = select(tables.games.c.id).where(tables.games.c.number.in_(seated))
    return lists.readable(tx, tx.db.scalars(query.order_by(tables.games.c.number)).all())
