"""Plain Starlette routes for making a move and for the streams, which are most of all requests.

FastAPI's middleware and dependencies would slow every move, and stay in memory for as long as a
stream waits, so these routes come before the application. Each checks the request's parameters and
calls the function in `moves.py` or `events.py` whose decorator describes the route in OpenAPI.
"""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tidehall.web import refusals
from tidehall.web.addresses import API
from tidehall.web.api import events, moves
from tidehall.web.api.schemas import NewMove

_T = TypeVar("_T")

_NEW_MOVE: TypeAdapter[NewMove] = TypeAdapter(NewMove)
_TOPIC_NAMES: TypeAdapter[events.TopicNames] = TypeAdapter(events.TopicNames)


async def _make_move(request: Request) -> Response:
    move = _validated(_NEW_MOVE, await _json_body(request), "body")
    return await moves.make_move(request, request.path_params["id"], move)


async def _watch_game(request: Request) -> Response:
    return await events.watch_game(request, request.path_params["id"])


async def _watch_topics(request: Request) -> Response:
    names = _validated(_TOPIC_NAMES, request.query_params.getlist("topic"), "query", "topic")
    return await events.watch_topics(request, names)


async def _json_body(request: Request) -> object:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if not (media_type.startswith("application/") and media_type.endswith(("/json", "+json"))):
        raise refusals.not_json()
    try:
        return await request.json()
    except (ValueError, RecursionError):
        raise refusals.not_json() from None


def _validated(adapter: TypeAdapter[_T], value: object, *where: str) -> _T:
    """Fails as FastAPI's own check would, so that the refusal is the same."""
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        raise refusals.invalid({**first, "loc": (*where, *first["loc"])}) from None


ROUTES = (
    Route(f"{API}/games/{{id}}/moves", _make_move, methods=["POST"]),
    Route(f"{API}/games/{{id}}/events", _watch_game),
    Route(f"{API}/events", _watch_topics),
)
