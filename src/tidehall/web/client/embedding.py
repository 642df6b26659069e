"""Asking the API on a page's behalf, which saves the browser a round trip for each reply."""

import json
from dataclasses import dataclass, field

from starlette.requests import Request
from starlette.types import Message

from tidehall.web.guard import Guard
from tidehall.web.site import site_of

_CONNECTION = ("type", "asgi", "http_version", "scheme", "server", "client", "root_path")
_PASSED_ON = (b"host", b"cookie", b"authorization", b"accept-language")


@dataclass
class Reply:
    status: int = 0
    cookies: list[tuple[bytes, bytes]] = field(default_factory=list)
    """Its `Set-Cookie` headers."""
    content: bytes = b""

    def as_json(self) -> dict[str, object]:
        return {"status": self.status, "body": json.loads(self.content)}


async def get(request: Request, address: str) -> Reply:
    """The reply that this visitor would get. It passes the guard, with its checks and limits."""
    path, _, query = address.partition("?")
    scope = {key: request.scope[key] for key in _CONNECTION} | {
        "method": "GET",
        "path": path,
        "query_string": query.encode(),
        "headers": [header for header in request.headers.raw if header[0] in _PASSED_ON],
    }
    reply = Reply()

    async def receive() -> Message:
        return {"type": "http.request"}

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            reply.status = message["status"]
            reply.cookies = [each for each in message["headers"] if each[0] == b"set-cookie"]
        else:
            reply.content += message.get("body", b"")

    await Guard(site_of(request), request.app)(scope, receive, send)
    return reply
