"""The private house while `tidehall party` has opened it to the network."""

import re

import pytest

from tests.serving import NETWORK_NAME, serve
from tidehall.web.addresses import API
from tidehall.web.app import application

PARTY = {"options": {"game": "conflux"}}
# All that the network can ask for, apart from the routes of a party whose code it has.
OPEN = {
    "GET /house",
    "GET /catalogue",
    "GET /me",
    "POST /guests",
    "GET /events",
    "GET /games/{id}",
    "GET /games/{id}/events",
    "GET /games/{id}/biggest-flood",
    "POST /games/{id}/moves",
}


@pytest.fixture
def served(tmp_path, clock):
    with serve(tmp_path, clock, party=True) as served:
        yield served


@pytest.fixture
def phone(served):
    client = served.client()
    client.headers["Host"] = NETWORK_NAME
    return client


def test_the_network_is_refused_every_route_that_is_not_a_partys(phone):
    routes = application().openapi()["paths"].items()
    for path, method in ((path, method.upper()) for path, methods in routes for method in methods):
        path = path.removeprefix(API)
        if path != "/healthz" and not path.startswith("/parties/"):
            reply = phone.request(method, re.sub(r"\{\w+\}", "1", path))
            assert (reply.status_code == 403) != (f"{method} {path}" in OPEN), (method, path)


@pytest.mark.parametrize(
    "headers",
    [{"Host": NETWORK_NAME}, {"Host": "192.0.2.7:8433"}, {"X-Forwarded-For": "192.0.2.7"}],
)
def test_only_this_machines_browser_is_the_host(served, home, headers):
    party = "/parties/" + home.ok("POST", "/parties", PARTY)["code"]
    assert home.ok("GET", party)["you"]["host"]
    assert not home.ok("GET", party, headers=headers)["you"]["host"]
    assert home.refused("GET", "/me", headers=headers) == (401, "unauthorized")
    assert home.refused("POST", f"{party}/end", headers=headers) == (401, "unauthorized")
    page = home.get(f"{served.url}/party/{party[-4:]}/stage", headers=headers)
    assert page.status_code == 200
    assert '"name":"Home"' not in page.text


def test_the_bare_address_asks_for_the_code(served, phone):
    assert phone.ok("GET", "/house")["party_url"] == served.site.url
    for page in ("/", "/puzzles", "/account"):
        assert phone.get(served.url + page).headers["location"] == "/party"


def test_a_program_on_the_network_joins_with_an_account_for_parties_only(served, home, phone):
    party = "/parties/" + home.ok("POST", "/parties", PARTY)["code"]
    token = phone.ok("POST", "/guests", {"name": "Home"})["token"]
    phone.headers["Authorization"] = f"Bearer {token}"
    assert phone.ok("POST", f"{party}/join")["queue"] == ["Home"]
    assert phone.refused("POST", f"{party}/next") == (403, "forbidden")
    assert served.client(token).refused("GET", "/games") == (403, "forbidden")
