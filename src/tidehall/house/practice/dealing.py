"""Choosing a puzzler's next task."""

from dataclasses import replace

from sqlalchemy import select

from tidehall.house.flut.fair_play import RunningBoards
from tidehall.house.practice import missed_wins
from tidehall.house.practice.standing import Standing
from tidehall.house.today import days
from tidehall.house.transaction import Transaction
from tidehall.problems import collection
from tidehall.store.tables import daily_tries

DAYS_KEPT_FRESH = 182
"""Practice leaves out the problems of so many coming days."""
_MISSED_WINS_LOOKED_AT = 10


def missed_win(tx: Transaction, standing: Standing, running: RunningBoards) -> Standing | None:
    """Never two in a row, so that one's grade still moves."""
    if standing.game_number is not None:
        return None
    for number in missed_wins.due(tx, standing.puzzler_id, _MISSED_WINS_LOOKED_AT):
        position = missed_wins.position(tx, standing.puzzler_id, number)
        if position and position.board not in running:
            return replace(_next_task(standing), game_number=number)
    return None


def problem(tx: Transaction, standing: Standing) -> Standing:
    """One of the puzzler's grade that they have not had. When none is left, all come again."""
    coming = (days.yesterday(tx) + each * days.DAY for each in range(DAYS_KEPT_FRESH))
    of_the_grade = set(collection.numbers_of(standing.grade))
    free = of_the_grade - set(map(collection.number_of_the_day, coming))
    of_past_days = select(daily_tries.c.problem).filter_by(puzzler_id=standing.puzzler_id)
    dealt = set(standing.dealt)
    fresh = free - dealt - set(tx.db.scalars(of_past_days))
    if not fresh:
        fresh, dealt = free - {standing.problem}, dealt - free
    number = tx.chance.choice(sorted(fresh))
    return replace(_next_task(standing), problem=number, dealt=(*sorted(dealt), number))


def _next_task(standing: Standing) -> Standing:
    task = standing.task + 1
    return replace(standing, task=task, problem=None, game_number=None, moves=(), state="going")
