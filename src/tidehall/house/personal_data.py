"""Everything that the house holds about an account: handing it over, and erasing it."""

from dataclasses import replace
from typing import Any

from sqlalchemy import delete, exists, select, update

from tidehall.errors import Refusal
from tidehall.house import kinds, rate_limits, walls
from tidehall.house.accounts import accounts, identities, preferences
from tidehall.house.accounts.accounts import FORMER_PLAYER, Account
from tidehall.house.clocks import holidays, timeouts
from tidehall.house.conflux import champions, packs, phrases
from tidehall.house.flut import rankings
from tidehall.house.games import ledgers, lists, records, storage
from tidehall.house.live import topics
from tidehall.house.notices import channels
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import games, seats

_SCORE_COLUMNS = ("ledger", "points", "games", "total", "wins", "at")
_OWNED_TABLES = (
    tables.tokens,
    tables.holidays,
    tables.channels,
    tables.identities,
    tables.played_phrases,
    tables.packs,
    tables.presence,
    tables.endings,
)


def export(tx: Transaction, account: Account) -> dict[str, Any]:
    tx.spend(rate_limits.EXPORTS, account.id)
    own, played = ledgers.own(account.id), lists.all_games(tx, account.id)
    return {
        "name": account.name,
        "records": [
            records.whole(tx, game).to_json() for game in played if not records.is_secret(tx, game)
        ],
        "unfinished_conflux": [
            kinds.view(game, account.id, tx.now)
            for game in played
            if game.active and records.is_secret(tx, game)
        ],
        "rankings": rankings.read_rankings(tx, own, 0, None),
        "hall": rankings.read_hall(tx, own, 0, None),
        "top_ten": champions.top_ten(tx, own),
        "house_scores": _house_scores(tx, account),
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
    walls.remove_all_by(tx, account)
    _delete_own_games(tx, account)
    _remove_name_from_games(tx, account)
    for table in _OWNED_TABLES:
        tx.db.execute(delete(table).filter_by(account_id=account.id))
    accounts.mark_deleted(tx, account)
    rankings.erase(tx, account.id)
    champions.erase(tx, account.id)


def _house_scores(tx: Transaction, account: Account) -> dict[str, list[dict[str, Any]]]:
    found = {}
    for table in (tables.rankings, tables.hall, tables.reigns):
        query = select(*(column for column in table.c if column.name in _SCORE_COLUMNS)).where(
            table.c.ledger.in_(ledgers.OF_THE_HOUSE),
            table.c.player_key == ledgers.account_key(account.id),
        )
        found[table.name] = [dict(row) for row in tx.db.execute(query).mappings()]
    return found


def _delete_own_games(tx: Transaction, account: Account) -> None:
    """Those in which no other account has a seat."""
    seated = select(seats.c.game_number).filter_by(account_id=account.id)
    shared = exists().where(seats.c.game_number == games.c.number, seats.c.account_id != account.id)
    deleted = delete(games).where(games.c.number.in_(seated), ~shared).returning(games.c.id)
    topics.forget(tx, [topics.of_wall(game_id) for game_id in tx.db.scalars(deleted)])


def _remove_name_from_games(tx: Transaction, account: Account) -> None:
    for found in lists.all_games(tx, account.id):
        game = storage.load(tx, found.id, lock=True)
        own = game.seats_of(account.id)
        renamed = tuple(
            replace(seat, name=FORMER_PLAYER) if number in own else seat
            for number, seat in enumerate(game.seats)
        )
        storage.save(tx, game, replace(phrases.without_pack_of(game, account), seats=renamed))
    # Damaged games cannot be loaded, and were passed over.
    not_a_house_bot = seats.c.bot.is_(None) | (seats.c.bot == "program")
    own_seats = update(seats).filter_by(account_id=account.id).where(not_a_house_bot)
    tx.db.execute(own_seats.values(name=FORMER_PLAYER))
