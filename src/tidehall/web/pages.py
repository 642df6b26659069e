"""The addresses that a browser opens: the client's pages and its static files."""

import asyncio
from functools import partial

from fastapi import FastAPI, Request
from starlette.responses import Response

from tidehall.house.notices import channels
from tidehall.web.client import document, embedding, files, routes
from tidehall.web.client.release import STATIC
from tidehall.web.site import site_of

# What the client asks on every page, before it shows anything.
_ALWAYS_EMBEDDED = ("/house", "/me")
# Someone who is not signed in gets 401s. After any other refusal the browser asks again itself.
_EMBEDDED_STATUSES = (200, 401)
# A slow database should not keep the page itself from showing.
_EMBEDDING_SECONDS = 3


def install(app: FastAPI, api: str) -> None:
    app.add_route("/static/{path:path}", files.static_file, include_in_schema=False)
    app.add_route("/worker.js", files.service_worker, include_in_schema=False)
    pages = routes.parse((STATIC / routes.FILE).read_text("utf-8"))
    for path in dict.fromkeys(page.path for page in pages):
        app.add_route(path, partial(_page, api, path), name="page", include_in_schema=False)
    app.add_route("/mail/unsubscribe/{secret}", _unsubscribe, ["POST"], include_in_schema=False)


async def _page(api: str, path: str, request: Request) -> Response:
    release = await files.current_release(request)
    route = next((each for each in release.routes if each.matches(path, request.path_params)), None)
    replies = await _replies(request, api, [*_ALWAYS_EMBEDDED, *(route.embed if route else ())])
    embedded = {address: reply.as_json() for address, reply in replies.items()}
    page = document.response(request, release, route.module if route else None, embedded)
    # `GET /me` renews the sign-in cookie.
    page.raw_headers.extend(cookie for reply in replies.values() for cookie in reply.cookies)
    return page


async def _replies(request: Request, api: str, addresses: list[str]) -> dict[str, embedding.Reply]:
    """The replies that are ready in time."""
    asked = {each: asyncio.create_task(embedding.get(request, api + each)) for each in addresses}
    done, late = await asyncio.wait(asked.values(), timeout=_EMBEDDING_SECONDS)
    for task in late:
        task.cancel()
    return {
        address: task.result()
        for address, task in asked.items()
        if task in done and not task.exception() and task.result().status in _EMBEDDED_STATUSES
    }


async def _unsubscribe(request: Request) -> Response:
    """A mail program's own unsubscribe button posts to the link that a person would open."""
    await site_of(request).house.write(channels.unsubscribe, request.path_params["secret"])
    return Response()
