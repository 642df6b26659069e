"""The day's Flut! problem: beginning it, and telling the try that counts from all the others."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from tidehall.errors import Refusal
from tidehall.house.flut import problems
from tidehall.house.flut.lines import Line
from tidehall.house.flut.problems import Answer, CountedAnswer, FirstTry
from tidehall.house.flut.views import FlutView
from tidehall.house.house import House
from tidehall.house.today import days, tries
from tidehall.house.today.puzzlers import Who
from tidehall.house.today.tries import State
from tidehall.house.transaction import Transaction
from tidehall.problems import collection

# Too many new visitors at one address, or midnight passed during the request.
_ANSWERED_UNCOUNTED = ("too_many", "day_over", "not_yet")


@dataclass(frozen=True)
class DaysProblem:
    date: date
    number: int
    grade: int
    state: State
    moves: tuple[str, ...]
    """Both sides', in the try that counts."""
    view: FlutView
    """The problem's position."""
    current: FlutView
    """After `moves`."""
    solution: Line | None
    """From the problem's position to the win, once the try is finished."""


async def begin(house: House, who: Who, address: str, day: date | None = None) -> DaysProblem:
    """Begin the problem of a day, by default today, or find it as it was left."""
    await asyncio.to_thread(problems.check_engine)
    day = day or await house.read(days.today)
    number = collection.number_of_the_day(day)
    own = await house.write(tries.begin, who, address, "flut", day, problem=number)
    # A later release may give that day another problem, and a try keeps its own.
    problem = collection.problem(own.problem or number)
    position, now = problem.position, house.now()
    solution = await problems.solution(house, position) if own.finished else None
    views = problems.view(now, position), problems.view(now, position, own.moves)
    return DaysProblem(day, problem.number, problem.grade, own.state, own.moves, *views, solution)


async def judge(
    house: House,
    who: Who,
    address: str,
    number: int,
    moves: Sequence[str],
    *,
    give_up: bool = False,
) -> CountedAnswer:
    """Answer a try at any problem. If it carries on the try of the day, it is stored as that."""
    answer = await problems.answer(
        house, collection.problem(number).position, moves, give_up=give_up
    )
    counted, first = False, None
    if (who.account or who.key) and (day := await house.read(_day_of, who, number)):
        try:
            counted, first = await house.write(_count, who, address, day, number, answer, give_up)
        except Refusal as refusal:
            if refusal.code not in _ANSWERED_UNCOUNTED:
                raise
    answer = first.without_help(answer) if first else answer
    return CountedAnswer(**vars(answer), counted=counted, first_try=first)


def _day_of(tx: Transaction, who: Who, number: int) -> date | None:
    """The day, if any, for which a try at this problem can still count."""
    today = days.today(tx)
    begun = {
        each.day: each.problem
        for each in tries.between(tx, who, days.yesterday(tx))
        if each.kind == "flut"
    }
    numbers = {today: collection.number_of_the_day(today)} | begun
    return next((day for day, each in numbers.items() if each == number), None)


def _count(
    tx: Transaction, who: Who, address: str, day: date, number: int, answer: Answer, give_up: bool
) -> tuple[bool, FirstTry]:
    own = tries.begin(tx, who, address, "flut", day, problem=number)
    before = FirstTry(own.state, own.moves)
    counted, after = before.after(answer, give_up=give_up)
    if after != before:
        tries.save(tx, replace(own, state=after.state, moves=after.moves))
    return counted, after
