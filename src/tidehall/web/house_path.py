"""A house under a path, such as `https://example.org/games/`.

The path is taken off each request here, and put on each redirect, so that all the code behind it
can write addresses from the root. A proxy may pass the path on, or take it off itself.
"""

import re
from urllib.parse import unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.routing import compile_path
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tidehall.web.addresses import API
from tidehall.web.client import routes
from tidehall.web.client.release import STATIC

_NOT_PAGES = re.compile(rf"{API}/.*|/static/.*|/worker\.js|/healthz")


def under(house_path: str, app: ASGIApp) -> ASGIApp:
    return _UnderPath(house_path, app) if house_path else app


class _UnderPath:
    def __init__(self, house_path: str, app: ASGIApp) -> None:
        self._house_path = house_path
        self._app = app
        pages = routes.parse((STATIC / routes.FILE).read_text("utf-8"))
        self._pages = [(compile_path(page.path)[0], page) for page in pages]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._has_house_path(scope["path"]):
            # The raw path may spell the same folders with percent signs, so they are counted.
            folders = scope["raw_path"].split(b"/")[1 + self._house_path.count("/") :]
            scope["raw_path"] = b"/" + b"/".join(folders)
            scope["path"] = scope["path"].removeprefix(self._house_path) or "/"
        path = scope["path"]
        if path == f"{API}/openapi.json":
            # FastAPI names this in `servers`. With the slash, routing takes nothing more off.
            scope["root_path"] = f"{self._house_path}/"

        async def send_with_path(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "location" in headers:
                    headers["location"] = self._redirected(path, headers["location"])
            await send(message)

        await self._app(scope, receive, send_with_path)

    def _has_house_path(self, path: str) -> bool:
        """Under `/games`, a proxy that takes the path off asks for a game's page as `/games/ID`.

        So the path stays on if the house has that address, and none without it.
        """
        if not f"{path}/".startswith(f"{self._house_path}/"):
            return False
        return self._exists(path.removeprefix(self._house_path) or "/") or not self._exists(path)

    def _exists(self, path: str) -> bool:
        return bool(_NOT_PAGES.fullmatch(path)) or any(
            (found := pattern.match(path)) and page.matches(page.path, found.groupdict())
            for pattern, page in self._pages
        )

    def _redirected(self, path: str, location: str) -> str:
        target = urlsplit(location)
        # Starlette gives a whole URL when it only drops a slash at the end.
        if target.netloc and unquote(target.path).rstrip("/") != path.rstrip("/"):
            return location
        return self._house_path + target._replace(scheme="", netloc="").geturl()
