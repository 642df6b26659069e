"""What a party's guests may reach: parties, their games, and the pages that show them."""

import re

from starlette.requests import HTTPConnection

from tidehall.errors import Refusal
from tidehall.web.addresses import API

JOIN_PAGE = "/party"

_OPEN_TO_THEM = re.compile(
    "|".join(
        (
            rf"[A-Z]+ {API}/parties/[^/]+(/.*)?",
            rf"POST {API}/(guests|games/\w+/moves)",
            rf"(GET|HEAD) {API}/(house|catalogue|me|events|games/\w+(/events|/biggest-flood)?)",
            rf"(GET|HEAD) ({JOIN_PAGE}(/.*)?|/static/.*|/healthz)",
        )
    )
)


def may_reach(request: HTTPConnection) -> bool:
    return bool(_OPEN_TO_THEM.fullmatch(f"{request.scope['method']} {request.scope['path']}"))


def refusal() -> Refusal:
    return Refusal("forbidden", "a party's guests can reach only the party")
