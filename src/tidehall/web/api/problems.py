"""Flut! problems by their numbers, and tries at them."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Path, Request
from pydantic import Field

from tidehall.house.flut import problems
from tidehall.house.flut.views import FlutView
from tidehall.house.today import flut_tries
from tidehall.house.today.puzzlers import Who
from tidehall.problems import collection
from tidehall.web.api.dependencies import Address, TheHouse
from tidehall.web.api.puzzlers import WritingPuzzler
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import LARGEST_NUMBER, Body
from tidehall.web.tokens import puzzle_key_of

router = router_for("problems", "/flut/problems")

ProblemNumber = Annotated[int, Path(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]


class TriedMoves(Body):
    moves: list[Annotated[str, Field(max_length=10)]] = Field(
        max_length=problems.MAX_MOVES, description="Both sides' buckets since the position."
    )
    give_up: bool = Field(False, description="Fail after these moves, and be shown the win.")


@dataclass(frozen=True)
class ShownProblem:
    number: int
    grade: int
    """From 1, the easiest, to 5."""
    record: dict[str, Any]
    """A game that ends in the position."""
    view: FlutView


@router.get("/{number}")
async def show_problem(house: TheHouse, number: ProblemNumber) -> ShownProblem:
    """A position in which the player to move wins by force. They are numbered from 1."""
    problem = collection.problem(number)
    view = problems.view(house.now(), problem.position)
    return ShownProblem(problem.number, problem.grade, problem.record.to_json(), view)


@router.post("/{number}/tries")
async def try_problem(
    request: Request,
    house: TheHouse,
    who: WritingPuzzler,
    address: Address,
    number: ProblemNumber,
    body: TriedMoves,
) -> problems.CountedAnswer:
    """The house's answer to any moves. A first try at the day's problem is also stored."""
    if not (who.account or puzzle_key_of(request)):
        # A program that keeps no cookies would be a new visitor with every request.
        who = Who()
    return await flut_tries.judge(house, who, address, number, body.moves, give_up=body.give_up)
