"""Making a move. `direct_routes.py` calls this route without FastAPI's dependencies."""

from fastapi import Request, Response

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.games import moves
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.kinds import View
from tidehall.house.live.presence import Visitors
from tidehall.house.transaction import Transaction
from tidehall.web.api.dependencies import TAKES_TOKEN, check_tab, signed_in
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import NewMove
from tidehall.web.site import site_of
from tidehall.web.tokens import token_of

router = router_for("games")

_KEY_LENGTH = 200
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "schema": {"type": "string", "maxLength": _KEY_LENGTH},
}


@router.post(
    "/games/{id}/moves", response_model=View, openapi_extra=TAKES_TOKEN | {"parameters": [_KEY]}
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
        check_tab(request, caller)
        tx.parts[Visitors].note_request(caller.id, tx.now)
        return moves.play(tx, caller, id, vars(body), seq=body.seq, request_key=key), caller.id

    shown = site.views.of(*await site.house.move(move))
    return Response(shown, media_type="application/json")
