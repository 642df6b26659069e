"""Daily Flut!'s tables, the caller's turns, and holidays."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import Query
from pydantic import Field

from tidehall.flut.board import SIZES, Board, Direction
from tidehall.flut.game import PLAYERS
from tidehall.house.clocks import holidays, timeouts
from tidehall.house.flut import daily_overview, daily_tables, views
from tidehall.house.flut.state import is_flut
from tidehall.house.flut.views import FlutView
from tidehall.house.games import next_turns
from tidehall.house.ids import AccountId
from tidehall.house.kinds import View
from tidehall.house.tournaments import summaries
from tidehall.house.transaction import Transaction
from tidehall.web.api.dependencies import Caller, Paged, RowId, TheHouse, Viewer
from tidehall.web.api.games import view_for
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body

router = router_for("daily")

Size = Annotated[int, Query(ge=SIZES[0], le=SIZES[-1])]
Day = Annotated[date, Field(strict=False)]


class NewHoliday(Body):
    first: Day
    last: Day


@dataclass(frozen=True)
class Tables:
    tables: list[daily_tables.Table]


@dataclass(frozen=True)
class OneTable(daily_tables.Table):
    last_game: View | None
    """The last one that was finished here."""


@dataclass(frozen=True)
class OwnDailyGame:
    view: FlutView
    turn: next_turns.Turn | None
    """None while the game waits for players, and once the caller has no move left in it."""
    tournament: summaries.GameInTournament | None


@dataclass(frozen=True)
class DailyOverview:
    games: list[OwnDailyGame]
    """The caller's unfinished daily games, the most urgent first."""
    joinable: list[FlutView]
    """At most 50: those that keep a seat for the caller, then the nearest to full."""
    states: list[daily_overview.TableState]
    """From table 1 on. `kept` is a table that waits by invitation for other people."""
    free: int
    """How many tables can take a new game."""


@dataclass(frozen=True)
class Estimate:
    days: int


@dataclass(frozen=True)
class Turns:
    turns: list[next_turns.Turn]


@router.get("/tables")
async def list_tables(house: TheHouse, viewer: Viewer, page: Paged) -> Tables:
    """Each table's state as the caller sees it. Sit down with `POST /games` or `/join`."""
    account_id = viewer.id if viewer else None
    return Tables(await house.read(daily_tables.overview, account_id, page.offset, page.limit))


@router.get("/tables/overview")
async def show_daily_overview(house: TheHouse, viewer: Viewer) -> DailyOverview:
    """The caller's daily games, the tables that they can join, and the state of every table."""
    return await house.read(_overview, viewer.id if viewer else None)


def _overview(tx: Transaction, account_id: AccountId | None) -> DailyOverview:
    found = daily_overview.read(tx, account_id)
    rounds = summaries.rounds_of_games(tx, [game.number for game, _ in found.own])
    own = [
        OwnDailyGame(views.view(game, account_id, tx.now), turn, rounds.get(game.number))
        for game, turn in found.own
        if is_flut(game)
    ]
    joinable = [views.view(game, account_id, tx.now) for game in found.joinable if is_flut(game)]
    return DailyOverview(own, joinable, found.states, found.free)


@router.get("/tables/estimate")
async def estimate_days(
    width: Size,
    height: Size,
    seats: Annotated[int, Query(ge=PLAYERS[0], le=PLAYERS[-1])],
    direction: Direction = "normal",
    borders: bool = True,
) -> Estimate:
    """About how long such a daily game takes."""
    return Estimate(
        daily_tables.estimated_days(Board.empty(width, height, direction, borders), seats)
    )


@router.get("/tables/{number}")
async def show_table(house: TheHouse, viewer: Viewer, number: RowId) -> OneTable:
    table = await house.read(daily_tables.one, viewer.id if viewer else None, number)
    last = await house.read(daily_tables.last_game, number)
    return OneTable(**vars(table), last_game=view_for(house, viewer, last) if last else None)


@router.get("/me/turns")
async def list_turns(house: TheHouse, caller: Caller) -> Turns:
    """The caller's next turn in each game with other people, those that are due first."""
    return Turns(await house.read(next_turns.of_account, caller.id))


@router.get("/me/holidays")
async def list_holidays(house: TheHouse, caller: Caller) -> holidays.Plan:
    return await house.read(holidays.plan, caller.id)


@router.post("/me/holidays", status_code=201)
async def declare_holiday(house: TheHouse, caller: Caller, body: NewHoliday) -> holidays.Plan:
    """Days in the house's time zone, both included, that no daily game counts against one."""
    return await house.write(timeouts.declare_holiday, caller, body.first, body.last)


@router.delete("/me/holidays/{id}")
async def cancel_holiday(house: TheHouse, caller: Caller, id: RowId) -> holidays.Plan:
    """Give back its days from tomorrow on."""
    return await house.write(timeouts.cancel_holiday, caller, id)
