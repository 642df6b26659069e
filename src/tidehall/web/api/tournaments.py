"""Tournaments: making one, following it, joining it, and what its director can do."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, cast

from fastapi import Path, Query, Response
from pydantic import Field

from tidehall.flut.game import PLAYERS
from tidehall.house.accounts.accounts import Account
from tidehall.house.house import House
from tidehall.house.tournaments import (
    decisions,
    directing,
    entering,
    setting_up,
    storage,
    summaries,
    views,
)
from tidehall.house.tournaments.setting_up import Wanted, WantedGames
from tidehall.house.tournaments.summaries import TournamentSummary, Which
from tidehall.house.tournaments.tournament import Format, Occasion, Tournament
from tidehall.house.tournaments.views import TournamentView
from tidehall.house.transaction import Transaction
from tidehall.web import qr_codes
from tidehall.web.api.dependencies import Caller, Paged, RowId, TheHouse, TheSite, Viewer
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Name, NewGame, within
from tidehall.web.encoding import encoded

router = router_for("tournaments", prefix="/tournaments")

_AS_VIEW: dict[str, Any] = {"response_model": TournamentView}


GameId = Annotated[str, Path(max_length=20)]
Day = Annotated[date, Field(strict=False)]


class _Choices(Body):
    rounds: Annotated[int, within(setting_up.ROUNDS)] | None = Field(
        None, description="Of a Swiss. Null for as many as suit those who are there at the start."
    )
    legs: Annotated[int, within(setting_up.LEGS)] | None = Field(
        None, description="How often everyone meets everyone in a league; by default once."
    )
    occasion: Occasion | None = Field(
        None, description="By default a season if the games are daily or it has dates."
    )
    first_day: Day | None = Field(None, description="A season starts by itself on this day.")
    round_days: Annotated[int, within(setting_up.ROUND_DAYS)] | None = None
    break_seconds: Annotated[int, within(setting_up.BREAK_SECONDS)] | None = None
    listed: bool | None = Field(None, description="False leaves it to be found by its link.")

    def wanted(self) -> Wanted:
        given = self.model_dump(exclude_unset=True, exclude={"options", "paused"})
        if "first_day" in given:
            given.setdefault("next_day", given.pop("first_day"))
        # Only these two can be taken back.
        kept = {key for key in given if given[key] is not None or key in ("rounds", "next_day")}
        return cast("Wanted", {key: given[key] for key in kept})


class NewTournament(_Choices):
    name: Name
    format: Format
    options: NewGame


class TournamentChange(_Choices):
    """What is left out stays as it is."""

    name: Name | None = None
    format: Format | None = None
    options: NewGame | None = None
    next_day: Day | None = Field(None, description="The first day of a season's next round.")
    paused: bool | None = None


class EnteredResult(Body):
    places: list[Annotated[int, Field(ge=1, le=PLAYERS[-1])]] = Field(
        max_length=PLAYERS[-1], description="In seat order. With none, nobody scores."
    )


class EntrantChange(Body):
    removed: bool


@dataclass(frozen=True)
class Tournaments:
    tournaments: list[TournamentSummary]


def _games(game: NewGame) -> WantedGames:
    return WantedGames(game.options(), len(game.wanted()), game.move_seconds, game.rated)


async def _shown(
    house: House, viewer: Account | None, tournament_id: str, *, brief: bool = False
) -> Response:
    # FastAPI would check each of a long league's thousands of games, on the event loop.
    view = await house.read(views.view, viewer, tournament_id, brief=brief)
    return Response(encoded(view), media_type="application/json")


async def _done(
    house: House, caller: Account, operation: Callable[..., Tournament], *arguments: object
) -> Response:
    tournament = await house.write(operation, caller, *arguments)
    return await _shown(house, caller, tournament.id)


@router.post("", status_code=201, **_AS_VIEW)
async def create_tournament(house: TheHouse, caller: Caller, body: NewTournament) -> Response:
    """The caller directs it, and plays only by joining."""
    games = _games(body.options)
    reply = await _done(house, caller, setting_up.create, body.name, games, body.wanted())
    reply.status_code = 201
    return reply


@router.get("")
async def list_tournaments(
    house: TheHouse, viewer: Viewer, page: Paged, status: Which = "current"
) -> Tournaments:
    """Current ones: the caller's own, then those that are open. Past ones: the latest first."""
    return Tournaments(await house.read(summaries.listed, viewer, status, page.offset, page.limit))


@router.get("/{id}", **_AS_VIEW)
async def show_tournament(
    house: TheHouse,
    viewer: Viewer,
    id: str,
    brief: Annotated[bool, Query(description="Of the rounds, give only the latest.")] = False,
) -> Response:
    return await _shown(house, viewer, id, brief=brief)


@router.patch("/{id}", **_AS_VIEW)
async def change_tournament(
    house: TheHouse, caller: Caller, id: str, body: TournamentChange
) -> Response:
    """Once it has started, its format and game are fixed."""
    wanted = body.wanted()
    if body.options:
        wanted["games"] = _games(body.options)

    def change(tx: Transaction, actor: Account) -> Tournament:
        # Going on moves a season's dates, and a date that is given with it must stand.
        if body.paused is not None:
            directing.set_paused(tx, actor, id, paused=body.paused)
        return setting_up.change(tx, actor, id, wanted)

    return await _done(house, caller, change)


@router.get("/{id}/invitation.svg", response_class=Response)
async def show_tournament_invitation(site: TheSite, id: str) -> Response:
    """A QR code of the link to the tournament's page."""
    tournament = await site.house.read(storage.load, id)
    return qr_codes.response(f"{site.url}/t/{tournament.id}")


@router.post("/{id}/join", **_AS_VIEW)
async def join_tournament(house: TheHouse, caller: Caller, id: str) -> Response:
    """Also late, in a Swiss, or to come back after withdrawing."""
    return await _done(house, caller, entering.join, id)


@router.post("/{id}/leave", **_AS_VIEW)
async def leave_tournament(house: TheHouse, caller: Caller, id: str) -> Response:
    """This resigns the caller's unfinished games in it."""
    return await _done(house, caller, entering.leave, id)


@router.post("/{id}/start", **_AS_VIEW)
async def start_tournament(house: TheHouse, caller: Caller, id: str) -> Response:
    return await _done(house, caller, directing.start, id)


@router.post("/{id}/next", **_AS_VIEW)
async def pair_next_round(house: TheHouse, caller: Caller, id: str) -> Response:
    """Once this round is over, without waiting for the break or the date."""
    return await _done(house, caller, directing.pair_next, id)


@router.post("/{id}/finish", **_AS_VIEW)
async def finish_tournament(house: TheHouse, caller: Caller, id: str) -> Response:
    """Make the latest round the last. Games that are running are played out."""
    return await _done(house, caller, directing.finish, id)


@router.post("/{id}/cancel", **_AS_VIEW)
async def cancel_tournament(house: TheHouse, caller: Caller, id: str) -> Response:
    """Call it off with its unfinished games. It has no winner."""
    return await _done(house, caller, directing.cancel, id)


@router.put("/{id}/results/{game_id}", **_AS_VIEW)
async def enter_result(
    house: TheHouse, caller: Caller, id: str, game_id: GameId, body: EnteredResult
) -> Response:
    """It counts in the tournament alone. A game that is still running is called off."""
    return await _done(house, caller, decisions.enter_result, id, game_id, body.places)


@router.delete("/{id}/results/{game_id}", **_AS_VIEW)
async def take_result_back(house: TheHouse, caller: Caller, id: str, game_id: GameId) -> Response:
    """The game counts as it was played."""
    return await _done(house, caller, decisions.enter_result, id, game_id, None)


@router.post("/{id}/results/{game_id}/replay", **_AS_VIEW)
async def replay_game(house: TheHouse, caller: Caller, id: str, game_id: GameId) -> Response:
    """The same players get a new game, which counts in place of this one."""
    return await _done(house, caller, decisions.replay, id, game_id)


@router.patch("/{id}/players/{number}", **_AS_VIEW)
async def change_entrant(
    house: TheHouse, caller: Caller, id: str, number: RowId, body: EntrantChange
) -> Response:
    """Remove a player, who loses their unfinished games, or take them back."""
    await house.write(entering.set_removed, caller, id, number, removed=body.removed)
    return await _shown(house, caller, id)
