"""The computer's levels as opponents: the record against each, and the next game."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from tidehall.bots.levels import Level
from tidehall.house.kinds import View
from tidehall.house.ladder import opponents, play_again
from tidehall.web.api.asking import Act
from tidehall.web.api.dependencies import Caller, TheHouse, Viewer
from tidehall.web.api.games import view_for
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body

router = router_for("ladder")


@dataclass(frozen=True)
class Ladder:
    opponents: list[opponents.LadderOpponent]


class PlayAgain(Body):
    level: Level | None = Field(None, description="By default, that of the finished game.")


@router.get("/ladder")
async def show_ladder(house: TheHouse, viewer: Viewer, game: Literal["flut", "conflux"]) -> Ladder:
    """The five levels, weakest first, with the caller's record against each."""
    return Ladder(await house.read(opponents.of_game, viewer.id if viewer else None, game))


@router.get("/games/{id}/ladder")
async def show_ladder_after_game(house: TheHouse, viewer: Viewer, id: str) -> opponents.AfterGame:
    """The caller's record against the level of a finished game, and the level to try next."""
    return await house.read(opponents.after, viewer.id if viewer else None, id)


@router.post("/games/{id}/play-again", name="play_again")
async def start_next_game(
    house: TheHouse, caller: Caller, act: Act, id: str, body: PlayAgain | None = None
) -> View:
    """The next game against the computer. In CONFLUX a reign goes on if its champion stays."""
    return view_for(house, caller, await act(play_again.start, id, body.level if body else None))
