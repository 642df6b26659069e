"""The browser client: one page for every address that it routes, and its static files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles

STATIC = Path(__file__).with_name("static")

_PAGES = ("/", "/about", "/replay", "/games/{id}", "/games/{id}/replay")
_PAGES_BY_GAME = ("/new/{game}", "/rules/{game}", "/scores/{game}")


def install(app: FastAPI) -> None:
    # Windows takes these from its registry, where .js can be plain text, which browsers refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("font/woff2", ".woff2")
    app.mount("/static", StaticFiles(directory=STATIC))
    for path in (*_PAGES, *_PAGES_BY_GAME):
        app.add_route(path, _page, include_in_schema=False)


def client(status: int = 200) -> FileResponse:
    return FileResponse(STATIC / "index.html", status)


async def _page(request: Request) -> FileResponse:
    return client()
