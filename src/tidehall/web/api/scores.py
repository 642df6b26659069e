"""The caller's own Rankings, News, Hall and top ten."""

from dataclasses import dataclass

from fastapi import APIRouter

from tidehall.house import champions, ledgers, scores, seating
from tidehall.house.views import View
from tidehall.web.api.asking import Caller, Paged, TheHouse
from tidehall.web.api.games import shown

router = APIRouter(tags=["scores"])


@dataclass(frozen=True)
class Rankings:
    rankings: list[scores.Ranking]
    hall_points: int


@dataclass(frozen=True)
class News:
    news: list[scores.Story]


@dataclass(frozen=True)
class Hall:
    hall: list[scores.HallEntry]


@dataclass(frozen=True)
class TopTen:
    reigns: list[champions.Reign]


@dataclass(frozen=True)
class SavedGame:
    game: View | None


@router.get("/flut/rankings")
async def show_rankings(house: TheHouse, caller: Caller, page: Paged) -> Rankings:
    rows = await house.read(scores.read_rankings, ledgers.own(caller.id), page.offset, page.limit)
    return Rankings(rows, scores.HALL_POINTS)


@router.get("/flut/news")
async def show_news(house: TheHouse, caller: Caller, page: Paged) -> News:
    return News(await house.read(scores.read_news, ledgers.own(caller.id), page.offset, page.limit))


@router.get("/flut/hall")
async def show_hall(house: TheHouse, caller: Caller, page: Paged) -> Hall:
    return Hall(await house.read(scores.read_hall, ledgers.own(caller.id), page.offset, page.limit))


@router.get("/conflux/top-ten")
async def show_top_ten(house: TheHouse, caller: Caller) -> TopTen:
    return TopTen(await house.read(champions.top_ten, ledgers.own(caller.id)))


@router.delete("/conflux/top-ten", status_code=204)
async def reset_top_ten(house: TheHouse, caller: Caller) -> None:
    """Empty the top ten. The saved game and its champion stay."""
    await house.write(champions.reset_top_ten, ledgers.own(caller.id))


@router.get("/conflux/saved-game")
async def show_saved_game(house: TheHouse, caller: Caller) -> SavedGame:
    """The unfinished game at the caller's screen, or the one whose winner may continue."""
    sitting = await house.read(seating.saved_game, caller)
    return SavedGame(shown(house, caller, sitting) if sitting else None)


@router.delete("/conflux/saved-game", status_code=204)
async def reset_saved_game(house: TheHouse, caller: Caller) -> None:
    """Discard the saved game and end any reign. The top ten stays."""
    await house.write(seating.reset_saved_game, caller)
