"""For `admin verify`: tries against their moves, and streaks and counts against the tries."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from sqlalchemy import select

from tidehall import flut
from tidehall.errors import Refusal
from tidehall.house.today import conflux, counts, streaks, tries
from tidehall.house.today.tries import Try
from tidehall.house.transaction import Transaction
from tidehall.problems import collection
from tidehall.store.tables import accounts, daily_counts, daily_tries, puzzlers


def faults(tx: Transaction) -> Iterator[str]:
    for puzzler_id in tx.db.scalars(select(puzzlers.c.id).order_by(puzzlers.c.id)).all():
        try:
            found = list(_of_puzzler(tx, puzzler_id))
        except (TypeError, ValueError):
            found = ["their tries cannot be read"]
        yield from (f"puzzler {puzzler_id}: {fault}" for fault in found)
    yield from _of_counts(tx)


def _of_puzzler(tx: Transaction, puzzler_id: int) -> Iterator[str]:
    if streaks.of(tx, puzzler_id) != streaks.worked_out(tx, puzzler_id):
        yield "their streak is not that of their tries"
    for each in tries.where(tx, daily_tries.c.puzzler_id == puzzler_id):
        found = _of_flut(each) if each.kind == "flut" else conflux.faults(tx, each)
        yield from (f"their {each.kind} try of {each.day}: {fault}" for fault in found)


def _of_flut(stored: Try) -> list[str]:
    """By the rules alone, so that it needs no engine."""
    try:
        start = collection.problem(stored.problem or 0).position
        end = reduce(flut.Game.fill, stored.moves, start)
    except Refusal as refusal:
        return [f"it cannot be replayed: {refusal}"]
    won = end.winners == (start.turn,)
    return [] if won == (stored.state == "solved") else ["its result is not that of its moves"]


def _of_counts(tx: Transaction) -> Iterator[str]:
    shown = select(puzzlers.c.id).join(accounts).where(counts.IS_SHOWN)
    due = (daily_tries.c.state != "going") & daily_tries.c.puzzler_id.in_(shown)
    results = select(*counts.RESULT_OF_A_TRY)
    expected = Counter(tuple(row) for row in tx.db.execute(results.where(due)))
    stored = Counter({tuple(row[:-1]): row[-1] for row in tx.db.execute(select(daily_counts))})
    wrong = {result[0] for result in {*expected, *stored} if expected[result] != stored[result]}
    wrong.update(tx.db.scalars(select(daily_tries.c.day).where(daily_tries.c.listed != due)))
    yield from (f"the puzzles of {day}: the results are not the tries'" for day in sorted(wrong))
