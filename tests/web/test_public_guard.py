import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.serving import serve
from tidehall.house import rate_limits
from tidehall.web import addresses, streams

PUBLIC = "https://games.example.org"


@pytest.fixture
def proxied(tmp_path, clock):
    with serve(tmp_path, clock, public={"public_url": f"{PUBLIC}:443/"}) as served:
        yield served


@pytest.fixture
def two_sign_ups(monkeypatch):
    monkeypatch.setattr(rate_limits, "SIGN_UPS", rate_limits.Rate(2, rate_limits.SIGN_UPS.period))


def sign_ups(served, *forwarded_for):
    return [
        served.client()
        .post("/guests", json={"name": f"G{n}"}, headers={"X-Forwarded-For": each})
        .status_code
        for n, each in enumerate(forwarded_for)
    ]


def test_behind_a_proxy_each_visitor_has_their_own_limit(proxied, two_sign_ups):
    # A visitor can put anything in front of what the proxy adds.
    visitors = ("192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2")
    assert sign_ups(proxied, *visitors) == [201, 201, 429, 201]


def test_an_ipv6_network_counts_as_one_visitor(proxied, two_sign_ups):
    assert sign_ups(proxied, "2001:db8::1", "2001:db8::2", "2001:db8::3") == [201, 201, 429]


def test_without_a_proxy_the_header_is_not_believed(club, two_sign_ups):
    assert sign_ups(club, "192.0.2.1", "192.0.2.2", "192.0.2.3") == [201, 201, 429]


def test_rate_limits_can_be_switched_off(tmp_path, clock, two_sign_ups):
    with serve(tmp_path, clock, public={}, rate_limits=False) as served:
        assert sign_ups(served, "a", "b", "c") == [201] * 3


def test_a_proxy_may_rewrite_the_host_and_the_cookie_is_then_secure(proxied):
    guest = {"name": "Ada", "cookie": True}
    response = proxied.client().post("/guests", json=guest, headers={"Origin": PUBLIC})
    assert "Secure" in response.headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "games.example.org"}, 200),
        ({"Host": "192.0.2.7:8433", "Origin": "http://192.0.2.7:8433"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "games.example.org", "Origin": "https://elsewhere.example"}, 403),
    ],
)
def test_a_public_house_checks_host_and_origin(proxied, headers, status):
    assert proxied.client().get("/tables", headers=headers).status_code == status


def test_streams_are_limited_and_a_closed_one_makes_room(club, ada, monkeypatch):
    monkeypatch.setattr(streams, "MAX_STREAMS_PER_ADDRESS", 2)
    game = ada.open("flut")
    with ExitStack() as stack:
        for views in [stack.enter_context(ada.events(game)) for _ in range(2)]:
            next(views)
        assert ada.refused("GET", f"/games/{game['id']}/events") == (429, "too_many")
    # The server notices the closed connections while it answers these.
    assert any(ada.ok("GET", "/me") and not club.site.streams for _ in range(500))


@pytest.mark.parametrize(
    ("found", "chosen"),
    [
        (["127.0.0.1", "172.17.0.1", "192.168.1.20"], "192.168.1.20"),
        (["127.0.0.1", "169.254.3.4", "192.0.2.7"], "192.0.2.7"),
        (["127.0.0.1"], "127.0.0.1"),
    ],
)
def test_phones_are_given_the_address_on_the_home_network(found, chosen):
    assert addresses.lan_address(found) == chosen


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(tmp_path, clock, postgres):
    # PostgreSQL is the stricter about what it stores.
    with (
        postgres.for_every_house(),
        serve(tmp_path / "data", clock, public={}, rate_limits=False) as club,
    ):
        ada, bo = club.guest("Ada"), club.guest("Bo")
        ids = [ada.open("flut", bo, pace="daily")["id"], ada.open("conflux", bo)["id"]]
        (tmp_path / "schemathesis.toml").write_text(
            f"[dictionaries.games]\nvalues = {ids}\n"
            '[parameters]\n"path.id" = { dictionary = "games", probability = 0.7 }\n'
        )
        options = {
            "--url": club.url,
            "--header": f"Authorization: {ada.headers['Authorization']}",
            "--checks": "not_a_server_error,response_schema_conformance",
            "--phases": "coverage,fuzzing",
            "--max-examples": "12",
            "--seed": "1",
            "--suppress-health-check": "all",
            # A stream never ends, and the other two would end the caller.
            "--exclude-operation-id-regex": "^(watch_|sign_out|delete_account)",
        }
        command = [sys.executable, "-c", "from schemathesis.cli import schemathesis as s; s()"]
        arguments = [part for option in options.items() for part in option]
        finished = subprocess.run(
            [*command, "run", f"{club.url}/api/v1/openapi.json", *arguments],
            capture_output=True,
            text=True,
            cwd=tmp_path,
        )
    assert finished.returncode == 0, finished.stdout + finished.stderr
