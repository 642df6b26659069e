"""An account's own puzzle packs, which nobody else can read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import delete, insert, select, update

from tidehall.conflux.phrases import Language
from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.phrases import built_in
from tidehall.phrases.reading import background, pack_file
from tidehall.phrases.reading.checking import Entry
from tidehall.phrases.reading.tables import GUESS_ALL, Choices
from tidehall.rules import fields
from tidehall.store.tables import packs

MAX_PACKS = 200
MAX_PHRASES_IN_ALL = 100_000
"""Of one account, whose export holds them all."""
MAX_NAME_LENGTH = 60


@dataclass(frozen=True)
class Category:
    name: str
    """Empty for the phrases that have none."""
    count: int


@dataclass(frozen=True)
class Pack:
    id: int
    name: str
    language: Language
    count: int
    categories: tuple[Category, ...]


@dataclass(frozen=True)
class Phrase:
    phrase: str
    category: str
    also: tuple[str, ...] = ()
    """Other spellings that solve it too."""


async def read_file(
    house: House, file: bytes, sender: str, choices: Choices = GUESS_ALL
) -> pack_file.Reading:
    """The phrases in a file that a visitor has sent, and what is wrong with it. Stores nothing."""
    house.rate_limits.spend(rate_limits.PACKS, sender)
    return await background.run(len(file), partial(pack_file.read, file, choices))


def built_in_categories(language: Language) -> list[Category]:
    return [Category(each, len(built_in.category(language, each))) for each in built_in.CATEGORIES]


def of_account(tx: Transaction, account: Account) -> list[Pack]:
    return sorted(_found(tx, account_id=account.id), key=lambda pack: names.key(pack.name))


def by_id(tx: Transaction, account: Account, pack_id: int) -> Pack:
    if found := _found(tx, account_id=account.id, id=pack_id):
        return found[0]
    raise Refusal("not_found", "you have no such pack")


def by_name(tx: Transaction, account: Account, name: str) -> Pack | None:
    wanted = names.key(" ".join(name.split()))
    named = tx.db.execute(select(packs.c.id, packs.c.name).filter_by(account_id=account.id)).all()
    return next((by_id(tx, account, id) for id, each in named if names.key(each) == wanted), None)


def _found(tx: Transaction, **wanted: int) -> list[Pack]:
    columns = packs.c.id, packs.c.name, packs.c.language, packs.c.categories
    found = []
    for row in tx.db.execute(select(*columns).filter_by(**wanted)):
        categories = tuple(Category(*each) for each in row.categories)
        count = sum(each.count for each in categories)
        found.append(Pack(row.id, row.name, row.language, count, categories))
    return found


def name_of(tx: Transaction, pack_id: int) -> str | None:
    """None if the pack has been removed."""
    name: str | None = tx.db.scalar(select(packs.c.name).filter_by(id=pack_id))
    return name


def phrases(tx: Transaction, pack_id: int) -> list[Phrase]:
    """Empty if the pack has been removed."""
    stored = tx.db.scalar(select(packs.c.phrases).filter_by(id=pack_id))
    return [Phrase(phrase, category, tuple(also)) for phrase, category, *also in stored or ()]


def save(
    tx: Transaction,
    account: Account,
    name: str,
    language: Language,
    entries: Sequence[Entry],
    replacing: int | None = None,
) -> Pack:
    name = names.clean(name, MAX_NAME_LENGTH)
    if not entries:
        raise pack_file.nothing_to_play()
    if (namesake := by_name(tx, account, name)) and namesake.id != replacing:
        raise Refusal(
            "name_taken", "there is a pack called {name} already", name=fields.quoted(name)
        )
    _check_room(tx, account, len(entries), replacing)
    columns = {
        "name": name,
        "language": language,
        "categories": list(Counter(entry.category for entry in entries).items()),
        "phrases": [(entry.phrase, entry.category, *entry.also) for entry in entries],
    }
    if replacing:
        tx.db.execute(update(packs).filter_by(id=by_id(tx, account, replacing).id).values(columns))
        return by_id(tx, account, replacing)
    added = insert(packs).values(account_id=account.id, **columns).returning(packs.c.id)
    return by_id(tx, account, tx.db.execute(added).scalar_one())


def _check_room(tx: Transaction, account: Account, count: int, replacing: int | None) -> None:
    stored = tx.db.execute(select(packs.c.id, packs.c.categories).filter_by(account_id=account.id))
    counts = {id: sum(size for _, size in categories) for id, categories in stored}
    if not replacing and len(counts) >= MAX_PACKS:
        raise Refusal("too_many", "you have {limit} packs; remove one first", limit=MAX_PACKS)
    growth = count - counts.get(replacing, 0)
    if growth > 0 and sum(counts.values()) + growth > MAX_PHRASES_IN_ALL:
        raise Refusal(
            "too_many",
            "your packs may have {limit} phrases together; remove one first",
            limit=MAX_PHRASES_IN_ALL,
        )


def remove(tx: Transaction, account: Account, pack_id: int) -> None:
    """Games that have been dealt from it go on."""
    tx.db.execute(delete(packs).filter_by(id=by_id(tx, account, pack_id).id))
