"""Players' pages, their ratings and their records."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Depends, Path, Query

from tidehall.house.players import finding, of_a_game, pages, past_games, ratings, records
from tidehall.web.api.dependencies import MAX_PAGE, Caller, Offset, Paged, TheHouse, Viewer
from tidehall.web.api.routers import router_for

router = router_for("players")

# Far more than a name has, so that one that is merely too long is "not found" like any other.
_LONGEST_TYPED = 240

_Game = Literal["flut", "conflux"]
_Typed = Annotated[str, Query(max_length=_LONGEST_TYPED)]
_Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]


async def _filter(
    player: _Typed = "", game: _Game | None = None, opponent: _Typed = ""
) -> past_games.Filter:
    return past_games.Filter(player, game, opponent)


WantedGames = Annotated[past_games.Filter, Depends(_filter)]


@dataclass(frozen=True)
class FoundPlayers:
    players: list[finding.FoundPlayer]


@dataclass(frozen=True)
class RatingList:
    players: list[ratings.RatedPlayer]


@dataclass(frozen=True)
class Opponents:
    opponents: list[records.Opponent]


@router.get("/players")
async def search_players(
    house: TheHouse, search: _Typed = "", limit: _Limit = 10, offset: Offset = 0
) -> FoundPlayers:
    """Members whose name begins with the text, and then those whose name holds it."""
    return FoundPlayers(await house.read(finding.search, search, limit, offset))


@router.get("/players/{name:path}")
async def show_player(
    house: TheHouse, viewer: Viewer, name: Annotated[str, Path(max_length=_LONGEST_TYPED)]
) -> pages.PlayerPage:
    return await house.read(pages.page, name, viewer.id if viewer else None)


@router.get("/player")
async def show_player_by_query(house: TheHouse, viewer: Viewer, name: _Typed) -> pages.PlayerPage:
    """The same, for a name such as `..`, which a browser or a proxy would take out of a path."""
    return await show_player(house, viewer, name)


@router.get("/ratings", response_model_exclude_defaults=True)
async def list_ratings(house: TheHouse, page: Paged, game: _Game = "flut") -> RatingList:
    """Everyone with a rated game, best first."""
    return RatingList(await house.read(ratings.best_first, game, page.offset, page.limit))


@router.get("/me/opponents")
async def list_opponents(
    house: TheHouse, caller: Caller, limit: _Limit = 50, to_challenge: bool = False
) -> Opponents:
    """The people whom the caller has played most, with the caller's record against each."""
    return Opponents(await house.read(records.opponents, caller.id, limit, to_challenge))


@router.get("/games/{id}/ratings")
async def show_game_ratings(house: TheHouse, id: str) -> of_a_game.GameRatings:
    """Whether a game is rated, and each seat's member, rating and change."""
    return await house.read(of_a_game.read, id)
