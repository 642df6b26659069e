"""Rankings, News, Hall and top ten: the house's, or the caller's own."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Depends, Request

from tidehall.house.conflux import champions, saved_game
from tidehall.house.flut import rankings
from tidehall.house.flut.news import stories
from tidehall.house.games import ledgers
from tidehall.house.ids import Ledger
from tidehall.house.kinds import View
from tidehall.house.tournaments import honours
from tidehall.house.transaction import Transaction
from tidehall.web.api.asking import Act
from tidehall.web.api.dependencies import Caller, Paged, TheHouse, Viewer, signed_in
from tidehall.web.api.games import view_for
from tidehall.web.api.routers import router_for

router = router_for("scores")


async def _ledger(
    request: Request, viewer: Viewer, ledger: Literal["own", "live", "daily"] = "own"
) -> Ledger:
    return ledgers.own(signed_in(request, viewer).id) if ledger == "own" else Ledger(ledger)


TheLedger = Annotated[Ledger, Depends(_ledger)]


@dataclass(frozen=True)
class Rankings:
    rankings: list[rankings.Ranking]
    hall_points: int


@dataclass(frozen=True)
class News:
    news: list[stories.Story]
    tournaments: tuple[honours.WonTournament, ...] = ()
    """Those that ended among this page's stories, the latest first. Left out if there are none."""


@dataclass(frozen=True)
class WonTournaments:
    tournaments: list[honours.WonTournament]


@dataclass(frozen=True)
class Hall:
    hall: list[rankings.HallEntry]


@dataclass(frozen=True)
class TopTen:
    reigns: list[champions.Reign]


@dataclass(frozen=True)
class SavedGame:
    game: View | None


@router.get("/flut/rankings", response_model_exclude_defaults=True)
async def show_rankings(house: TheHouse, ledger: TheLedger, page: Paged) -> Rankings:
    rows = await house.read(rankings.read_rankings, ledger, page.offset, page.limit)
    return Rankings(rows, rankings.HALL_POINTS)


@router.get("/flut/news", response_model_exclude_defaults=True)
async def show_news(house: TheHouse, ledger: TheLedger, page: Paged) -> News:
    def read(tx: Transaction) -> News:
        period = stories.period(tx, ledger, page.offset, page.limit)
        won = honours.in_the_news(tx, ledger, *period) if period else []
        return News(stories.read(tx, ledger, page.offset, page.limit), tuple(won))

    return await house.read(read)


@router.get("/flut/hall", response_model_exclude_defaults=True)
async def show_hall(house: TheHouse, ledger: TheLedger, page: Paged) -> Hall:
    return Hall(await house.read(rankings.read_hall, ledger, page.offset, page.limit))


@router.get("/conflux/top-ten", response_model_exclude_defaults=True)
async def show_top_ten(house: TheHouse, ledger: TheLedger) -> TopTen:
    return TopTen(await house.read(champions.top_ten, ledger))


@router.get("/conflux/tournament-winners")
async def show_tournament_winners(house: TheHouse, page: Paged) -> WonTournaments:
    """The latest first."""
    return WonTournaments(await house.read(honours.of_game, "conflux", page.offset, page.limit))


@router.delete("/conflux/top-ten", status_code=204)
async def reset_top_ten(house: TheHouse, caller: Caller) -> None:
    """Empty the caller's own top ten. The saved game and its champion stay."""
    await house.write(champions.reset_top_ten, caller.id)


@router.get("/conflux/saved-game")
async def show_saved_game(house: TheHouse, caller: Caller) -> SavedGame:
    """The unfinished game at the caller's screen, or the one whose winner may continue."""
    saved = await house.read(saved_game.find, caller)
    return SavedGame(view_for(house, caller, saved) if saved else None)


@router.delete("/conflux/saved-game", status_code=204)
async def reset_saved_game(act: Act) -> None:
    """Discard the saved game and end any reign. The top ten stays."""
    await act(saved_game.reset)
