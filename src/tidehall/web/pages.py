"""The browser client: one page for every address that it routes, and its static files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles

from tidehall.house.notices import channels
from tidehall.web.site import site_of

STATIC = Path(__file__).with_name("static")

_PAGES = (
    "/",
    "/about",
    "/replay",
    "/puzzles",
    "/puzzles/{id}",
    "/games/{id}",
    "/games/{id}/replay",
    "/games/{id}/review",
)
_PUBLIC_PAGES = ("/account", "/tables", "/tables/{number}", "/join/{id}", "/mail/{step}/{secret}")
_PAGES_BY_GAME = (
    "/new/{game}",
    "/learn/{game}",
    "/rules/{game}",
    "/scores/{game}",
    "/scores/{game}/{ledger}",
)


def install(app: FastAPI) -> None:
    # Windows takes these from its registry, where .js can be plain text, which browsers refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("font/woff2", ".woff2")
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    app.mount("/static", StaticFiles(directory=STATIC))
    for path in (*_PAGES, *_PUBLIC_PAGES, *_PAGES_BY_GAME):
        app.add_route(path, _page, include_in_schema=False)
    app.add_route("/worker.js", _worker, include_in_schema=False)
    app.add_route("/mail/unsubscribe/{secret}", _unsubscribe, ["POST"], include_in_schema=False)


def client(status: int = 200) -> FileResponse:
    return FileResponse(STATIC / "index.html", status)


async def _page(request: Request) -> FileResponse:
    return client()


async def _worker(request: Request) -> FileResponse:
    # A service worker can only look after the addresses below its own.
    return FileResponse(STATIC / "worker/worker.js")


async def _unsubscribe(request: Request) -> Response:
    """A mail program's own unsubscribe button posts to the link that a person would open."""
    await site_of(request).house.write(channels.unsubscribe, request.path_params["secret"])
    return Response()
