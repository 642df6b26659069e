"""Hints and taking back."""

from pydantic import Field

from tidehall.bots.levels import Level
from tidehall.house.flut.coach import hint_and_undo, playing_on
from tidehall.house.kinds import View
from tidehall.web.api.asking import Act
from tidehall.web.api.dependencies import Caller, TheHouse
from tidehall.web.api.games import view_for
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Number

router = router_for("coach")


class Undo(Body):
    seq: Number | None = Field(None, description="Refuse unless this many moves have been made.")


class PlayOn(Body):
    move: Number = Field(
        description="Go on from the position before this move, counted from 1.", examples=[1]
    )
    seat: Number | None = Field(None, description="The caller's; by default that move's.")
    level: Level | None = Field(
        None, description="Of the bots; by default the one played against, or else `easy`."
    )


@router.post("/games/{id}/play-on", status_code=201)
async def play_on(house: TheHouse, caller: Caller, act: Act, id: str, body: PlayOn) -> View:
    """Start a practice game against bots from a position of a finished game of Flut!.

    Sent again before the caller has moved in that game, it gives the same one.
    """
    game = await act(playing_on.play_on, id, body.move, body.seat, body.level)
    return view_for(house, caller, game)


@router.post("/games/{id}/hint")
async def give_hint(house: TheHouse, caller: Caller, id: str) -> hint_and_undo.Hint:
    """The master's move in a game of Flut! at one's own screen, which then counts nowhere."""
    return await hint_and_undo.hint(house, caller, id)


@router.post("/games/{id}/undo")
async def take_back(house: TheHouse, caller: Caller, id: str, body: Undo | None = None) -> View:
    """Take back a person's last move in such a game, and the bots' moves after it."""
    seq = body.seq if body else None
    return view_for(house, caller, await house.write(hint_and_undo.undo, caller, id, seq))
