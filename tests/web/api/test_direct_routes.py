"""The routes that come before FastAPI answer as the routes that OpenAPI describes would."""

import httpx
import pytest

from tidehall.web.app import application
from tidehall.web.guard import Guard

JSON = "application/json"


def answers(served, method, path, **options):
    """From the server, and from FastAPI's own route."""
    fastapi = httpx.ASGITransport(Guard(served.site, application()))
    described = httpx.AsyncClient(transport=fastapi, base_url=f"{served.url}/api/v1")
    replies = (
        served.client().request(method, path, **options),
        served.run(described.request(method, path, **options)),
    )
    return [(reply.status_code, reply.json()) for reply in replies]


@pytest.mark.parametrize(
    ("media_type", "body"),
    [
        (JSON, ""),
        (JSON, "{"),
        (JSON, "[]"),
        (JSON, "null"),
        (JSON, "[" * 10_000),
        (JSON, b"\xff"),
        (JSON, "{}"),
        (JSON, '{"action": "jump"}'),
        (JSON, '{"action": "fill"}'),
        (JSON, '{"action": "pick", "square": "1"}'),
        ("text/plain", '{"action": "solve"}'),
        ("Application/JSON; charset=utf-8", '{"action": "solve"}'),
        ("application/move+json", '\ufeff{"action": "solve"}'),
    ],
    ids=range(13),
)
def test_a_move_is_refused_in_the_same_words(served, media_type, body):
    direct, described = answers(
        served, "POST", "/games/none/moves", content=body, headers={"Content-Type": media_type}
    )
    assert direct == described
    assert direct[0] in (404, 422)


@pytest.mark.parametrize("query", ["topic=everything", "&".join(["topic=me"] * 21)], ids=range(2))
def test_bad_topics_are_refused_in_the_same_words(served, query):
    direct, described = answers(served, "GET", f"/events?{query}")
    assert direct == described
    assert direct[0] == 422


@pytest.mark.parametrize(("method", "path"), [("GET", "/games/a/moves"), ("POST", "/events")])
def test_a_wrong_method_is_refused_in_the_usual_form(home, method, path):
    assert home.refused(method, path) == (405, "wrong_method")


def test_an_address_with_a_line_break_is_refused_in_the_usual_form(home):
    assert home.refused("GET", "/a%0Ab") == (404, "not_found")


def test_asking_only_for_a_streams_headers_leaves_the_connection_free(home):
    assert home.head("/events?topic=wall").headers["Content-Type"].startswith("text/event-stream")
    assert home.ok("GET", "/wall")["posts"] == []
