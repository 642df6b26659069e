"""Starting, playing and watching games."""

from collections.abc import AsyncIterable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Header
from fastapi.sse import EventSourceResponse

from tidehall.house import games, playing, seating, shelf, watching
from tidehall.house.accounts import Account
from tidehall.house.house import House
from tidehall.house.sitting import Sitting
from tidehall.house.views import View, view
from tidehall.web.api.asking import Caller, Paged, TheHouse
from tidehall.web.api.bodies import Named, NewGame, NewMove, WantedPlayer

router = APIRouter(tags=["games"])


@dataclass(frozen=True)
class Games:
    games: list[View]


def shown(house: House, caller: Account, sitting: Sitting) -> View:
    return view(sitting, caller.id, house.now())


async def _sitting(house: TheHouse, id: str) -> Sitting:
    return await house.read(games.load, id)


TheGame = Annotated[Sitting, Depends(_sitting)]


@router.post("/games", status_code=201)
async def open_game(house: TheHouse, caller: Caller, body: NewGame) -> View:
    """Start a game. Without `players`, the caller has seat 0 and the other seats are open."""
    sitting = await house.write(seating.open_game, caller, body.options(), body.wanted())
    return shown(house, caller, sitting)


@router.get("/games")
async def list_games(
    house: TheHouse, caller: Caller, page: Paged, status: Literal["open", "over"] = "open"
) -> Games:
    """The caller's games, latest first."""
    listing = shelf.open_games if status == "open" else shelf.finished_games
    found = await house.read(listing, caller, page.offset, page.limit)
    return Games([shown(house, caller, sitting) for sitting in found])


@router.get("/games/{id}")
async def show_game(house: TheHouse, caller: Caller, sitting: TheGame) -> View:
    return shown(house, caller, sitting)


@router.delete("/games/{id}")
async def discard_game(house: TheHouse, caller: Caller, id: str) -> View:
    """Put away an unfinished game at one's own screen. It counts nowhere."""
    return shown(house, caller, await house.write(seating.discard, caller, id))


@router.post("/games/{id}/join")
async def join_game(house: TheHouse, caller: Caller, id: str) -> View:
    """Take an open seat. The game starts when the seats are full."""
    return shown(house, caller, await house.write(seating.join, caller, id))


@router.post("/games/{id}/moves")
async def make_move(
    house: TheHouse,
    caller: Caller,
    id: str,
    body: NewMove,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
) -> View:
    """Make a move. Repeating an `Idempotency-Key` returns the current view and moves nothing."""
    sitting = await house.write(
        playing.play, caller, id, body.model_dump(), seq=body.seq, request_key=idempotency_key
    )
    return shown(house, caller, sitting)


@router.get("/games/{id}/events", response_class=EventSourceResponse)
async def watch_game(house: TheHouse, caller: Caller, found: TheGame) -> AsyncIterable[View]:
    """Server-sent events: the view now, then one for each change."""
    async with aclosing(watching.follow(house, found.id)) as changes:
        async for sitting in changes:
            yield shown(house, caller, sitting)


@router.put("/games/{id}/players/{seat}")
async def rename_player(house: TheHouse, caller: Caller, id: str, seat: int, body: Named) -> View:
    """Rename a player in an unfinished game at one's own screen."""
    return shown(house, caller, await house.write(seating.rename, caller, id, seat, body.name))


@router.post("/games/{id}/rematch")
async def rematch(house: TheHouse, caller: Caller, id: str) -> View:
    """The same players and options again. Asking twice gives the same new game."""
    return shown(house, caller, await house.write(seating.rematch, caller, id))


@router.post("/games/{id}/continue", status_code=201)
async def winner_continues(house: TheHouse, caller: Caller, id: str, body: WantedPlayer) -> View:
    """CONFLUX's Winner Continues: the champion of this game meets the challenger in the body."""
    sitting = await house.write(seating.winner_continues, caller, id, body.player())
    return shown(house, caller, sitting)
