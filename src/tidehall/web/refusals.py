"""Every refusal leaves as `{"error": code, "message": text}`, in the caller's language."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from tidehall.errors import Refusal
from tidehall.web.site import catalogue_of

_log = logging.getLogger(__name__)

# Any other code is a conflict with the rules or with the state of the house.
_STATUSES = {
    "unauthorized": 401,
    "forbidden": 403,
    "banned": 403,
    "muted": 403,
    "invitation_needed": 403,
    "bad_invitation": 403,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "link_used": 410,
    "link_expired": 410,
    "link_withdrawn": 410,
    "too_large": 413,
    "url_too_long": 414,
    "bad_name": 422,
    "bad_pack": 422,
    "bad_record": 422,
    "bad_request": 422,
    "too_many": 429,
    "headers_too_large": 431,
    "unavailable": 503,
    "damaged": 503,
    "unreadable": 503,
}
_CONFLICT = 409


@dataclass(frozen=True)
class Error:
    error: str
    message: str


def response(request: HTTPConnection, refusal: Refusal) -> JSONResponse:
    status = _STATUSES.get(refusal.code, _CONFLICT)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status == 429 and "seconds" in refusal.values:
        headers["Retry-After"] = str(refusal.values["seconds"])
    if status == 503:
        _log.warning("%s", refusal)
    return JSONResponse(refusal.as_json(catalogue_of(request).gettext), status, headers)


def install(app: FastAPI, not_found_page: Callable[[Request], Awaitable[Response]]) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> JSONResponse:
        return response(request, refusal)

    @app.exception_handler(RequestValidationError)
    async def not_valid(request: Request, error: RequestValidationError) -> JSONResponse:
        return response(request, invalid(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return await not_found_page(request)
        if error.status_code == 404:
            refusal = Refusal("not_found", "there is nothing at this address")
        elif error.status_code == 405:
            refusal = Refusal("wrong_method", "{method} is not allowed here", method=request.method)
        else:
            refusal = not_json()
        reply = response(request, refusal)
        reply.headers.update(error.headers or {})
        return reply


def invalid(problem: Mapping[str, Any]) -> Refusal:
    """The refusal for a problem that pydantic found in a request."""
    no_object = problem["loc"] == ("body",) and not isinstance(problem.get("input"), dict)
    if no_object or problem["type"] == "json_invalid":
        return not_json()
    where = [part for part in problem["loc"] if isinstance(part, str)][-1]
    # Pydantic's message can quote the input, which may hold half a surrogate pair.
    message = problem["msg"].encode(errors="replace").decode()[:200]
    return Refusal("bad_request", "{where}: {problem}", where=where, problem=message)


def not_json() -> Refusal:
    return Refusal("bad_request", "the body must be a JSON object, sent as application/json")
