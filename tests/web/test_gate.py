"""A house by invitation, as a stranger and a party's guest find it."""

import re

import pytest

from tests.serving import events_in
from tidehall.web.addresses import API
from tidehall.web.api import direct_routes
from tidehall.web.app import application

# Each of these holds nothing of the house, or wants a password, a code or a link's secret.
OPEN = {
    "GET /healthz",
    "GET /house",
    "GET /catalogue",
    "POST /session",
    "DELETE /session",
    "POST /forgotten-password",
    "POST /guests",
    "POST /bots",
    "GET /invitation",
    "GET /links/{secret}",
    "GET /links/{secret}/code.svg",
    "POST /links/{secret}",
    "POST /mail/confirm/{secret}",
    "POST /mail/unsubscribe/{secret}",
    "GET /parties/{code}",
    "GET /parties/{code}/invitation.svg",
    "POST /parties/{code}/guests",
}
TURNED_AWAY = "this house is by invitation; sign in first"


@pytest.fixture
def olga(club):
    return club.first_owner()


def close(olga):
    olga.ok("PATCH", "/club", {"sign_up": "invite"})


def every_route():
    """Each method and pattern."""
    described = application().openapi()["paths"].items()
    found = {(method.upper(), path) for path, methods in described for method in methods}
    plain = [
        each for each in (*direct_routes.ROUTES, *application().routes) if hasattr(each, "path")
    ]
    return sorted(
        found | {(method, each.path) for each in plain for method in each.methods - {"HEAD"}}
    )


def test_a_stranger_is_turned_away_from_every_route_that_is_not_listed(club, olga, ada):
    game = ada.open("flut", olga)
    ada.ok("POST", "/wall", {"text": "Ada was here"})
    close(olga)
    stranger, let_in = club.client(), set()
    pages = {each.path for each in application().routes if getattr(each, "name", "") == "page"}
    for method, pattern in every_route():
        path = pattern.replace("{id}", game["id"]).replace("{name}", "Bo")
        reply = stranger.request(method, club.url + re.sub(r"\{[\w:]+\}", "1", path))
        assert not re.search(r"\b(Ada|Olga)\b", reply.text) or "openapi" in path, pattern
        if pattern in pages:
            assert reply.status_code == 200
        elif reply.status_code != 401 or reply.json()["message"] != TURNED_AWAY:
            let_in.add(f"{method} {pattern.removeprefix(API)}")
    assert let_in == OPEN | {"GET /openapi.json", "GET /static/{path:path}", "GET /worker.js"}
    for path in ("/guests", "/bots"):
        assert stranger.refused("POST", path, {"name": "Eve"}) == (403, "invitation_needed")
    assert club.client("made-up").refused("GET", "/wall") == (401, "unauthorized")
    assert ada.ok("GET", "/wall")["posts"][0]["text"] == "Ada was here"


def test_a_strangers_stream_ends_when_the_house_closes_and_a_members_goes_on(club, olga, ada):
    game = ada.open("flut", olga)
    with club.client().events(game) as strangers, olga.events(game) as members:
        assert next(strangers)["seq"] == next(members)["seq"] == 0
        close(olga)
        ada.fill(game, "a1")
        assert (next(members)["seq"], list(strangers)) == (1, [])


def test_a_partys_guest_reaches_their_party_alone(club, olga, ada):
    other = ada.open("flut", olga)
    close(olga)
    party = olga.ok("POST", "/parties", {"options": {"game": "flut"}})
    at, stranger = f"/parties/{party['code']}", club.client()
    guest, _ = (
        club.client(stranger.ok("POST", f"{at}/guests", {"name": n})["token"]) for n in "XY"
    )
    own = {"id": olga.ok("POST", f"{at}/next")["game_id"]}
    assert guest.fill(own, "a1")["seq"] == 1
    for client, topics in [(guest, [f"game:{own['id']}", "me", "alerts"]), (stranger, [])]:
        wanted = {"topic": [f"party:{party['code']}", *topics]}
        with client.stream("GET", "/events", params=wanted) as reply:
            assert next(events_in(reply))["topic"] in wanted["topic"]
    assert stranger.refused("GET", f"/games/{own['id']}") == (401, "unauthorized")
    for path in (
        f"/games/{other['id']}",
        f"/games/{other['id']}/events",
        f"/games/{other['id']}/biggest-flood",
        f"/events?topic=game:{own['id']}&topic=game:{other['id']}",
        "/events?topic=wall",
        "/wall",
        "/tables",
    ):
        assert guest.refused("GET", path) == (403, "forbidden"), path
    assert guest.refused_move(other, "resign") == (403, "forbidden")
