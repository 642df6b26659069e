"""Planning a tournament: what suits its players, and how long that will take."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from fastapi import Query
from pydantic import BaseModel, Field, model_validator

from tidehall.flut.board import Direction
from tidehall.flut.game import PLAYERS as SEATS
from tidehall.flut.game import Pace
from tidehall.house.conflux import lengths as conflux_lengths
from tidehall.house.flut import lengths as flut_lengths
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games.terms import MOVE_SECONDS
from tidehall.house.tournaments import estimating, setting_up, suggesting
from tidehall.house.tournaments.estimating import Caution, Duration, Outline
from tidehall.house.tournaments.suggesting import Asked
from tidehall.house.tournaments.tournament import PLAYERS, Format, Occasion
from tidehall.house.transaction import Transaction
from tidehall.web.api.dependencies import TheHouse
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Size, within

router = router_for("tournaments")

# Far enough from the calendar's end for the longest season.
_LATEST_DAY = date(2999, 12, 31)


class PlanQuery(BaseModel):
    occasion: Occasion
    game: Literal["flut", "conflux"]
    players: Annotated[int, within(PLAYERS)]
    pace: Pace = "live"
    format: Format | None = None
    rounds: Annotated[int, within(setting_up.ROUNDS)] | None = None
    legs: Annotated[int, within(setting_up.LEGS)] | None = None
    seats: Annotated[int, within(SEATS)] | None = None
    width: Size | None = None
    height: Size | None = None
    direction: Direction | None = None
    borders: bool | None = None
    move_seconds: Annotated[int, within(MOVE_SECONDS)] | None = None
    break_seconds: Annotated[int, within(setting_up.BREAK_SECONDS)] | None = None
    round_days: Annotated[int, within(setting_up.ROUND_DAYS)] | None = None
    first_day: Annotated[date, Field(le=_LATEST_DAY)] | None = None
    dated: bool = Field(True, description="False for a season that its director will start.")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.pace == "daily" and (self.game, self.occasion) != ("flut", "season"):
            raise ValueError("only a season of Flut! can be daily")
        if self.game == "conflux" and self.seats not in (None, 2):
            raise ValueError("CONFLUX has two seats")
        return self


@dataclass(frozen=True)
class PlannedBoard:
    width: int
    height: int
    direction: Direction
    borders: bool


@dataclass(frozen=True, kw_only=True)
class TournamentPlan(Duration, Outline):
    board: PlannedBoard | None
    """Of Flut!."""
    today: date
    first_day: date | None
    last_day: date | None
    """When a season with a first day is likely to end."""
    cautions: tuple[Caution, ...]


@router.get("/tournament-plan")
async def plan_tournament(house: TheHouse, query: Annotated[PlanQuery, Query()]) -> TournamentPlan:
    """What is left out is suggested. Nothing is stored."""
    return await house.read(_plan, query)


def _plan(tx: Transaction, query: PlanQuery) -> TournamentPlan:
    today = tx.now.astimezone(ZoneInfo(tx.settings.timezone)).date()
    usual_seconds = tx.settings.move_seconds
    asked = Asked(
        **query.model_dump(include=set(Asked.__annotations__) - {"move_seconds"}),
        move_seconds=query.move_seconds or usual_seconds,
    )
    board = _board(query, asked, usual_seconds) if query.game == "flut" else None
    length = flut_lengths.length_of(board) if board else conflux_lengths.LENGTH
    outline = suggesting.outline(asked, length)
    takes = estimating.duration(outline, length)
    first_day = last_day = None
    if takes.days and query.dated:
        first_day = query.first_day or suggesting.first_day(today)
        # An open season may be past its first day, while it waits for a third player.
        last_day = max(first_day, today) + timedelta(days=takes.days - 1)
    return TournamentPlan(
        **vars(outline),
        **vars(takes),
        board=PlannedBoard(board.width, board.height, board.direction, board.borders)
        if board
        else None,
        today=today,
        first_day=first_day,
        last_day=last_day,
        cautions=estimating.cautions(outline, length),
    )


def _board(query: PlanQuery, asked: Asked, usual_seconds: float) -> FlutOptions:
    offered = {each: flut_lengths.length_of(each) for each in flut_lengths.TOURNAMENT_BOARDS}
    chosen = query.model_dump(include=set(PlannedBoard.__annotations__), exclude_none=True)
    return replace(suggesting.game(asked, offered, usual_seconds), **chosen)
