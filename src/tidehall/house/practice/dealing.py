"""Choosing a puzzler's next task."""

from dataclasses import replace

from sqlalchemy import select

from tidehall.flut.board import Direction
from tidehall.house.flut.fair_play import RunningBoards
from tidehall.house.practice import missed_wins
from tidehall.house.practice.standing import SetAside, Standing
from tidehall.house.today import days
from tidehall.house.transaction import Transaction
from tidehall.problems import collection
from tidehall.store.tables import daily_tries

DAYS_KEPT_FRESH = 182
"""Practice leaves out the problems of so many coming days."""
_MISSED_WINS_LOOKED_AT = 10
_BOARDS: tuple[tuple[int, Direction, bool], ...] = (
    (0, "normal", True),
    (6, "diagonal", True),
    (10, "normal", False),
    (14, "diagonal", False),
)
"""After how many tasks each kind of board comes in, its floods, and whether it has borders."""


def following(tx: Transaction, standing: Standing, running: RunningBoards) -> Standing:
    """Never two missed wins in a row unasked, so that one's grade still moves."""
    if aside := standing.set_aside:
        moves = tuple(aside["moves"])
        return replace(_next_task(standing), problem=aside["problem"], moves=moves, set_aside=None)
    if standing.game_number is None and (missed := missed_win(tx, standing, running)):
        return missed
    return problem(tx, standing)


def missed_win(tx: Transaction, standing: Standing, running: RunningBoards) -> Standing | None:
    """An unfinished problem is set aside for it, with the moves made so far."""
    if standing.problem and standing.state == "going":
        aside = SetAside(problem=standing.problem, moves=list(standing.moves))
        standing = replace(standing, set_aside=aside)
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
    number = tx.chance.choice(sorted(_on_suitable_boards(fresh, standing)))
    return replace(_next_task(standing), problem=number, dealt=(*sorted(dealt), number))


def _on_suitable_boards(fresh: set[int], standing: Standing) -> set[int]:
    """Plain boards first, as in the lessons. Each variant is met alone before the two combine."""
    known: set[int] = set()
    for tasks_before, direction, borders in _BOARDS:
        if standing.tried < tasks_before:
            break
        numbers = collection.numbers_on(direction, borders=borders)
        if numbers.isdisjoint(standing.dealt) and fresh & numbers:
            return fresh & numbers
        known |= fresh & numbers
    return known or fresh


def _next_task(standing: Standing) -> Standing:
    task = standing.task + 1
    return replace(standing, task=task, problem=None, game_number=None, moves=(), state="going")
