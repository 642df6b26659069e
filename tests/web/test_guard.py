"""What is checked before any route sees a request: its host, its origin and its size."""

import json

import pytest

from tests.serving import serve

PUBLIC_URL = "https://games.example.org"


@pytest.fixture
def proxied(tmp_path, clock):
    with serve(tmp_path, clock, public={"public_url": f"{PUBLIC_URL}:443/"}) as served:
        yield served


@pytest.mark.parametrize(
    "headers",
    [{"Host": "rebound.example"}, {"Origin": "https://elsewhere.example"}, {"Origin": "null"}],
)
def test_another_sites_page_is_refused(home, headers):
    assert home.refused("POST", "/games", {"game": "flut"}, headers=headers) == (403, "forbidden")
    assert home.ok("GET", "/games")["games"] == []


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


def test_a_proxy_may_rewrite_the_host_and_the_cookie_is_then_secure(proxied):
    guest = {"name": "Ada", "cookie": True}
    response = proxied.client().post("/guests", json=guest, headers={"Origin": PUBLIC_URL})
    assert "Secure" in response.headers["Set-Cookie"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(home, chunked):
    body = json.dumps({"name": "x" * 20_000}).encode()
    content = iter([body]) if chunked else body
    assert home.refused("POST", "/guests", content=content) == (413, "too_large")


def test_the_page_may_load_nothing_from_other_sites(served, home):
    assert "default-src 'self'" in home.get(served.url).headers["Content-Security-Policy"]
