import json

import pytest

from tests.samples import FLUT


@pytest.mark.parametrize(
    "headers",
    [{"Host": "rebound.example"}, {"Origin": "https://elsewhere.example"}, {"Origin": "null"}],
)
def test_another_sites_page_is_refused(home, headers):
    assert home.refused("POST", "/games", {"game": "flut"}, headers=headers) == (403, "forbidden")
    assert home.ok("GET", "/games")["games"] == []


@pytest.mark.parametrize("header", ["Bearer unknown", "Basic abc"])
def test_a_wrong_token_does_not_fall_back_to_the_home_account(home, header):
    assert home.refused("GET", "/games", headers={"Authorization": header}) == (401, "unauthorized")


def test_guest_names_are_unique_whatever_their_case(home):
    assert home.ok("POST", "/guests", {"name": "  Straße "})["name"] == "Straße"
    assert home.refused("POST", "/guests", {"name": "STRASSE"}) == (409, "name_taken")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(home, chunked):
    body = json.dumps({"name": "x" * 20_000}).encode()
    content = iter([body]) if chunked else body
    assert home.refused("POST", "/guests", content=content) == (413, "too_large")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "must be a JSON object"),
        ("[]", "must be a JSON object"),
        ("[" * 10_000, "must be a JSON object"),
        ('{"game": "go"}', "'flut', 'conflux'"),
        ('{"game": "\\ud800"}', "body"),
        ('{"game": "flut", "width": 12}', "width: Input should be less than or equal to 11"),
        ('{"game": "flut", "borders": "no"}', "borders"),
        ('{"game": "conflux", "solve_seconds": 5}', "solve_seconds"),
    ],
    ids=range(8),
)
def test_a_bad_body_is_refused_with_its_cause(home, body, cause):
    response = home.post("/games", content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.json()["error"]) == (422, "bad_request")
    assert cause in response.json()["message"]


@pytest.mark.parametrize("path", ["/games/nope", "/games/%00/events", "/nothing"])
def test_what_is_not_there_is_a_404_in_the_usual_form(home, path):
    assert home.refused("GET", path) == (404, "not_found")


def test_the_page_may_load_nothing_from_other_sites(served, home):
    assert "default-src 'self'" in home.get(served.url).headers["Content-Security-Policy"]


def test_a_record_with_an_illegal_move_is_refused_with_its_number(home):
    reply = home.post("/replays", json=FLUT | {"moves": FLUT["moves"] * 2}).json()
    assert (reply["error"], reply["move"]) == ("not_your_turn", 2)
