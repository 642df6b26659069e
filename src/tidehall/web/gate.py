"""A house by invitation turns strangers away from every route that is not listed here."""

import re

from starlette.requests import Request

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.club import settings
from tidehall.house.ids import AccountId
from tidehall.house.parties import guests
from tidehall.web import party_events, party_guests
from tidehall.web.addresses import API
from tidehall.web.site import site_of
from tidehall.web.tokens import token_of

_OPEN_TO_STRANGERS = re.compile(
    "|".join(
        (
            # Pages and their files hold nothing of the house, but for replies that pass this gate.
            r"(GET|HEAD) /(?!api/).*",
            rf"(GET|HEAD) {API}/(house|catalogue|openapi\.json)",
            rf"POST {API}/(session|forgotten-password)|DELETE {API}/session",
            # Each of these wants an invitation, a link's secret or a party's code.
            rf"POST {API}/(guests|bots)|GET {API}/invitation",
            rf"(GET|POST) {API}/links/[^/]+|GET {API}/links/[^/]+/code\.svg",
            rf"POST ({API})?/mail/(confirm|unsubscribe)/[^/]+",
            rf"GET {API}/parties/[^/]+(/invitation\.svg)?|POST {API}/parties/[^/]+/guests",
        )
    )
)
_OF_A_GAME = re.compile(rf"{API}/games/(\w+).*")
_GAME_TOPIC = "game:"
# A member's phone asks for `me` and `alerts` at a party too, and gets the guest's own.
_FOR_A_GUEST = re.compile(rf"me|alerts|({_GAME_TOPIC}|{party_events.PREFIX}).*")


async def check(request: Request) -> None:
    """Refuse a stranger, and a party's guest outside their party."""
    site = site_of(request)
    if not site.public or site.parties_only or getattr(request.state, "let_in", False):
        return
    if _is_open_to_strangers(request):
        let_in(request)
    elif await settings.by_invitation(site.house):
        if not (token := token_of(request)):
            raise Refusal("unauthorized", "this house is by invitation; sign in first")
        account = await site.house.read(accounts.by_token, token)
        if account.party_guest and not await _stays_at_the_party(request, account.id):
            raise party_guests.refusal()
        let_in(request)


def let_in(request: Request) -> None:
    """Spare the request any further check, which a stream has before each of its events."""
    request.state.let_in = True


def _is_open_to_strangers(request: Request) -> bool:
    asked = f"{request.method} {request.scope['path']}"
    if asked == f"GET {API}/events":
        topics = request.query_params.getlist("topic")
        return bool(topics) and all(each.startswith(party_events.PREFIX) for each in topics)
    return bool(_OPEN_TO_STRANGERS.fullmatch(asked))


async def _stays_at_the_party(request: Request, guest_id: AccountId) -> bool:
    if not party_guests.may_reach(request):
        return False
    topics = request.query_params.getlist("topic")
    if not all(_FOR_A_GUEST.fullmatch(each) for each in topics):
        return False
    game_ids = {each.removeprefix(_GAME_TOPIC) for each in topics if each.startswith(_GAME_TOPIC)}
    if in_path := _OF_A_GAME.fullmatch(request.scope["path"]):
        game_ids.add(in_path[1])
    return await site_of(request).house.read(guests.may_watch, guest_id, game_ids)
