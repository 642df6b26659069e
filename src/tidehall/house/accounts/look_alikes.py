"""Names that differ but look the same, by Unicode's table of confusable characters."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection
from functools import cache

from sqlalchemy import bindparam, select, update

from tidehall.house.accounts import names
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts

# The table wraps right-to-left characters in these.
_DIRECTION_MARK = "\N{LEFT-TO-RIGHT MARK}"


def outline(name: str) -> str:
    """Equal for names that look alike, in capitals or in small letters."""
    # Before normalising, which would make a space and an accent of an apostrophe typed as an acute.
    shown = unicodedata.normalize("NFKD", names.visible(name).translate(_prototypes()))
    # Before and after folding the case, since a capital I looks like l, and a small m like rn.
    folded = shown.translate(_prototypes()).casefold().translate(_prototypes())
    return unicodedata.normalize("NFC", folded.casefold())


def of_name(tx: Transaction, name: str) -> list[str]:
    """The accounts' names that are this one or look like it, oldest first."""
    alike = select(accounts.c.name).filter_by(name_outline=outline(name))
    found = tx.db.scalars(alike.where(accounts.c.standing != "deleted").order_by(accounts.c.id))
    return [other for other in found if not differ_plainly(name, other)]


def unclear(all_names: Collection[str]) -> set[str]:
    """Those that are blank or look like another of them, which an earlier release let in."""
    by_outline = defaultdict(list)
    for name in all_names:
        by_outline[outline(name)].append(name)
    return {
        name
        for group in by_outline.values()
        for name in group
        if names.is_blank(name)
        or any(other != name and not differ_plainly(name, other) for other in group)
    }


def unclear_among(tx: Transaction, some: Collection[str]) -> set[str]:
    """The same for some accounts' names, without reading all the others."""
    stored = accounts.c.name_outline
    alike = select(accounts.c.name).where(
        stored.in_({outline(name) for name in some}) | stored.is_(None),
        accounts.c.standing != "deleted",
        ~accounts.c.party_guest,
    )
    return unclear({*some, *tx.db.scalars(alike)}).intersection(some)


def differ_plainly(one: str, other: str) -> bool:
    """Ian and Lan have one outline, but anyone can tell their capitals apart."""
    return {one[0], other[0]} == {"I", "L"}


def store_missing_outlines(tx: Transaction) -> None:
    """Accounts that an earlier release made have none."""
    missing = select(accounts.c.id, accounts.c.name).where(accounts.c.name_outline.is_(None))
    if rows := [{"number": id, "found": outline(name)} for id, name in tx.db.execute(missing)]:
        each = update(accounts).where(accounts.c.id == bindparam("number"))
        tx.db.execute(each.values(name_outline=bindparam("found")), rows)


@cache
def _prototypes() -> dict[int, str]:
    """For each confusable character, the one text that stands for its whole group."""
    # The table takes a moment to load, and most commands make no account.
    from confusable_homoglyphs.confusables import confusables_data as table

    prototypes = {}
    # A prototype lists all of its group, and the others list only it. Of a pair, take the first.
    for written, listed in table.items():
        other = listed[0]["c"]
        character, prototype = written.strip(_DIRECTION_MARK), other.strip(_DIRECTION_MARK)
        leads = len(table[other]) > 1 or len(prototype) > 1 or prototype < character
        if len(character) == len(listed) == 1 and leads:
            prototypes[ord(character)] = unicodedata.normalize("NFKD", prototype)
    return prototypes
