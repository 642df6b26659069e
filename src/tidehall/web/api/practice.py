"""Endless practice at Flut! problems."""

from typing import Annotated

from pydantic import Field

from tidehall.house.practice import tasks
from tidehall.problems.collection import GRADES
from tidehall.web.api.dependencies import Address, TheHouse
from tidehall.web.api.problems import TriedMoves
from tidehall.web.api.puzzlers import WritingPuzzler
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, within

router = router_for("problems", "/flut/practice")

TaskId = Annotated[str, Field(max_length=40)]


class WantedTask(Body):
    grade: Annotated[int, within(GRADES)] | None = Field(None, description="Change to this one.")
    after: TaskId | None = Field(None, description="Go on, if this is the finished task in hand.")
    missed_win: bool = Field(
        False, description="Take up a waiting missed win. An unfinished problem returns after it."
    )


class TriedTask(TriedMoves):
    id: TaskId


@router.post("")
async def take_up_practice(
    house: TheHouse, who: WritingPuzzler, address: Address, body: WantedTask | None = None
) -> tasks.Practice:
    """The task in hand: a problem of one's grade, or a win that one has missed in a game."""
    wanted = body or WantedTask(grade=None, after=None, missed_win=False)
    return await tasks.take_up(
        house, who, address, grade=wanted.grade, after=wanted.after, missed_win=wanted.missed_win
    )


@router.post("/tries")
async def try_practice(
    house: TheHouse, who: WritingPuzzler, body: TriedTask
) -> tasks.PracticeAnswer:
    """The house's answer to any moves in the task in hand. The first try moves one's grade."""
    return await tasks.judge(house, who, body.id, body.moves, give_up=body.give_up)
