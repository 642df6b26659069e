"""Making a move and watching for the next, which is most of what a house does."""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.games import following, moves, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.kinds import View
from tidehall.house.transaction import Transaction
from tidehall.web import streams
from tidehall.web.api.dependencies import signed_in, token_of, viewer_of
from tidehall.web.api.schemas import NewMove
from tidehall.web.site import Site, site_of

router = APIRouter(tags=["games"])

_PATHS = re.compile(r"/api/v1/games/(\w+)/(moves|events)")
_NEW_MOVE: TypeAdapter[NewMove] = TypeAdapter(NewMove)
_KEY_LENGTH = 200
_SIGNED: dict[str, Any] = {"security": [{"HTTPBearer": []}]}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "schema": {"type": "string", "maxLength": _KEY_LENGTH},
}


@router.post(
    "/games/{id}/moves", response_model=View, openapi_extra=_SIGNED | {"parameters": [_KEY]}
)
async def make_move(request: Request, id: str, body: NewMove) -> Response:
    """Make a move. Repeating an `Idempotency-Key` returns the current view and moves nothing."""
    site, token, key = site_of(request), token_of(request), request.headers.get("idempotency-key")
    if key and len(key) > _KEY_LENGTH:
        raise Refusal(
            "bad_request",
            "an Idempotency-Key may have {limit} characters at most",
            limit=_KEY_LENGTH,
        )
    home = None if token else signed_in(request, site.home)

    def move(tx: Transaction) -> tuple[HostedGame, AccountId]:
        caller = home or accounts.by_token(tx, token)
        return moves.play(tx, caller, id, vars(body), seq=body.seq, request_key=key), caller.id

    shown = site.views.of(*await site.house.move(move))
    return Response(shown, media_type="application/json")


@router.get(
    "/games/{id}/events",
    response_class=streams.EventStream,
    responses=streams.DESCRIBED,
    openapi_extra=_SIGNED,
)
async def watch_game(request: Request, id: str) -> Response:
    """Server-sent events: the view now, then one for each change."""
    site, viewer = site_of(request), await viewer_of(request, token_of(request))
    await site.house.read(storage.load, id)
    return streams.EventStream(_views(site, id, viewer.id if viewer else None))


async def _views(site: Site, game_id: str, account_id: AccountId | None) -> AsyncGenerator[bytes]:
    async with aclosing(following.follow_game(site.house, game_id)) as changes:
        async for game in changes:
            yield site.views.of(game, account_id)


async def short_cut(request: Request, body: bytes) -> Response | None:
    """Answers a well-formed request for either route without FastAPI's layers.

    They would slow every move, and stay in memory for as long as a stream waits.
    """
    found = _PATHS.fullmatch(request.scope["path"])
    if found and (request.method, found[2]) == ("GET", "events"):
        request.scope["route"] = router.routes[1]
        return await watch_game(request, found[1])
    is_json = found and request.headers.get("content-type") == "application/json"
    if found and is_json and (request.method, found[2]) == ("POST", "moves"):
        with suppress(ValidationError):
            move = _NEW_MOVE.validate_json(body)
            request.scope["route"] = router.routes[0]
            return await make_move(request, found[1], move)
    return None
