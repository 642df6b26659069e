"""Starting games, finding them, and taking their seats."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Path, Request, Response

from tidehall.errors import Refusal
from tidehall.house import renaming
from tidehall.house.accounts.accounts import Account
from tidehall.house.bots import turns
from tidehall.house.conflux import winner_continues
from tidehall.house.games import (
    challenges,
    creating,
    gathering,
    lists,
    local_games,
    own_games,
    rematch,
    seating,
    seeking,
)
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.organisers import GameOfRound
from tidehall.house.house import House
from tidehall.house.ids import SeatNumber
from tidehall.house.kinds import View, view
from tidehall.house.players import past_games
from tidehall.web import qr_codes
from tidehall.web.api.asking import Act
from tidehall.web.api.dependencies import (
    Caller,
    Paged,
    TheGame,
    TheHouse,
    TheSite,
    Viewer,
    signed_in,
)
from tidehall.web.api.players import WantedGames
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import (
    Named,
    Names,
    NewFlut,
    NewGame,
    Number,
    Seek,
    Seen,
    WantedBots,
    WantedPlayer,
)

router = router_for("games")


@dataclass(frozen=True)
class Games:
    games: list[View]


@dataclass(frozen=True)
class OwnGames(Games):
    awaiting: list[str]
    """The ids of those that wait for the caller to move, or to come."""
    rounds: dict[str, GameOfRound]
    """The tournament of each of the caller's games that has one, by the game's id."""


def view_for(house: House, viewer: Account | None, game: HostedGame) -> View:
    return view(game, viewer.id if viewer else None, house.now())


@router.post("/games", status_code=201)
async def open_game(site: TheSite, caller: Caller, act: Act, body: NewGame) -> View:
    """Start a game. Without `players`, the caller has seat 0 and the other seats are open.

    The same challenge sent again gives the one that waits. If the other player has sent it, it is
    accepted.
    """
    if not site.public and any(player.kind == "invited" for player in body.wanted()):
        raise Refusal("not_offered", "only a public house has players to challenge")
    game = await act(
        creating.open_game,
        body.options(),
        body.wanted(),
        listed=body.listed,
        table=body.table if isinstance(body, NewFlut) else None,
        by_invitation=body.by_invitation,
        move_seconds=body.move_seconds,
        rated=body.rated,
    )
    return view_for(site.house, caller, game)


@router.post("/seek")
async def seek_game(house: TheHouse, caller: Caller, act: Act, body: Seek) -> View:
    """Play online: sit down with someone who waits and is still there, or else wait."""
    return view_for(house, caller, await act(seeking.seek, body.options()))


@router.get("/games")
async def list_games(
    house: TheHouse,
    viewer: Viewer,
    request: Request,
    page: Paged,
    wanted: WantedGames,
    status: Literal["open", "over"] = "open",
    order: Literal["latest", "urgent"] = "latest",
) -> OwnGames:
    """The caller's games, latest first. Finished ones can be filtered, or be another player's.

    With `order=urgent`, the open games that wait for the caller come first.
    """
    asker = viewer if wanted.player else signed_in(request, viewer)
    if status == "over" and order == "urgent":
        raise Refusal("bad_request", "order=urgent goes with status=open")
    if status == "over":
        asker_id = asker.id if asker else None
        found = await house.read(past_games.find, asker_id, wanted, page.offset, page.limit)
    elif asker and wanted == past_games.Filter():
        in_order = own_games.most_urgent_first if order == "urgent" else lists.open_games
        found = await house.read(in_order, asker.id, page.offset, page.limit)
    else:
        raise Refusal("bad_request", "player, game and opponent go with status=over")
    views = [view_for(house, asker, each) for each in found]
    if not asker:
        return OwnGames(views, [], {})
    awaiting = [each.id for each in found if own_games.awaits(each, asker.id, house.now())]
    return OwnGames(views, awaiting, await house.read(own_games.rounds_of, asker.id, found))


@router.get("/lobby")
async def list_lobby(
    house: TheHouse, viewer: Viewer, page: Paged, status: Literal["waiting", "running"] = "waiting"
) -> Games:
    """The live games that anyone may join, or watch."""
    found = await house.read(lists.lobby, status, page.offset, page.limit)
    return Games([view_for(house, viewer, game) for game in found])


@router.get("/games/{id}")
async def show_game(house: TheHouse, viewer: Viewer, game: TheGame, peek: bool = False) -> View:
    """A tournament's game that waits for the caller counts them as there, unless they `peek`."""
    return view_for(house, viewer, game if peek else await gathering.opened(house, viewer, game))


@router.delete("/games/{id}")
async def discard_game(house: TheHouse, caller: Caller, act: Act, id: str) -> View:
    """Put away an unfinished game at one's own screen. It counts nowhere."""
    return view_for(house, caller, await act(local_games.discard, id))


@router.get("/games/{id}/invitation.svg", response_class=Response)
async def show_invitation(site: TheSite, game: TheGame) -> Response:
    """A QR code of the link that leads to a seat."""
    return qr_codes.response(f"{site.url}/join/{game.id}")


@router.post("/games/{id}/join")
async def join_game(
    house: TheHouse, caller: Caller, act: Act, id: str, if_there: bool = False
) -> View:
    """Take an open seat, or accept a challenge. The game starts when the seats are full.

    With `if_there`, it is refused as `not_there` if a live game would start without someone.
    """
    join = seating.join_if_there if if_there else seating.join
    return view_for(house, caller, await act(join, id))


@router.post("/games/{id}/leave")
async def leave_game(house: TheHouse, caller: Caller, id: str) -> View:
    """Get up from a game that has not started, or decline or withdraw a challenge or a rematch."""
    return view_for(house, caller, await house.write(seating.leave, caller, id))


@router.post("/games/{id}/ready")
async def say_ready(house: TheHouse, caller: Caller, id: str) -> View:
    """Be there for a tournament's game. For one by appointment, this lasts for 15 minutes."""
    return view_for(house, caller, await house.write(gathering.say_ready, caller, id))


@router.delete("/games/{id}/ready")
async def take_back_ready(house: TheHouse, caller: Caller, id: str) -> View:
    """No longer be ready for a game by appointment that has not started."""
    return view_for(house, caller, await house.write(gathering.take_back, caller, id))


@router.post("/games/{id}/invite")
async def invite_player(house: TheHouse, caller: Caller, id: str, body: Named) -> View:
    """The challenger keeps a seat that was declined, or else an open one, for another player."""
    return view_for(house, caller, await house.write(challenges.invite, caller, id, body.name))


@router.post("/games/{id}/bots")
async def add_bots(
    house: TheHouse, caller: Caller, act: Act, id: str, body: WantedBots | None = None
) -> View:
    """Fill the open seats with bots, for someone who is waiting alone."""
    level = (body or WantedBots()).level
    return view_for(house, caller, await act(seating.add_bots, id, level))


@router.post("/games/{id}/hurry", status_code=204)
async def hurry_bot(house: TheHouse, caller: Caller, id: str, body: Seen) -> None:
    """In a live game of one's own, let the bot that is due after `seq` moves skip its pause."""
    await house.move(turns.hurry, caller, id, body.seq)


@router.put("/games/{id}/players/{seat}")
async def rename_player(
    house: TheHouse,
    caller: Caller,
    id: str,
    seat: Annotated[Number, Path(examples=[1])],
    body: Named,
) -> View:
    """Rename a player in an unfinished game at one's own screen, or one of its `unnamed`."""
    game = await house.write(renaming.rename_players, caller, id, {SeatNumber(seat): body.name})
    return view_for(house, caller, game)


@router.put("/games/{id}/players")
async def rename_players(house: TheHouse, caller: Caller, id: str, body: Names) -> View:
    """Rename several at once, which can swap two names."""
    wanted = {SeatNumber(seat): name for seat, name in enumerate(body.names) if name is not None}
    return view_for(house, caller, await house.write(renaming.rename_players, caller, id, wanted))


@router.post("/games/{id}/rematch", name="rematch")
async def ask_for_rematch(house: TheHouse, caller: Caller, act: Act, id: str) -> View:
    """The same players and options again. Online, the first to ask offers and the rest accept."""
    return view_for(house, caller, await act(rematch.ask, id))


@router.post("/games/{id}/continue", status_code=201, name="winner_continues")
async def continue_reign(
    house: TheHouse, caller: Caller, act: Act, id: str, body: WantedPlayer
) -> View:
    """CONFLUX's Winner Continues: the champion of this game meets the challenger in the body."""
    game = await act(winner_continues.against, id, body.player())
    return view_for(house, caller, game)
