"""The status, code and message with which the API refuses a request."""

import json

import pytest

from tests.samples import FLUT


@pytest.mark.parametrize("header", ["Bearer unknown", "Basic abc"])
def test_a_wrong_token_does_not_fall_back_to_the_home_account(home, header):
    assert home.refused("GET", "/games", headers={"Authorization": header}) == (401, "unauthorized")


def test_guest_names_are_unique_whatever_their_case(home):
    assert home.ok("POST", "/guests", {"name": "  Straße "})["name"] == "Straße"
    assert home.refused("POST", "/guests", {"name": "STRASSE"}) == (409, "name_taken")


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


def test_a_record_with_an_illegal_move_is_refused_with_its_number(home):
    reply = home.post("/replays", json=FLUT | {"moves": FLUT["moves"] * 2}).json()
    assert (reply["error"], reply["move"]) == ("not_your_turn", 2)


def test_a_move_gets_the_same_answer_with_or_without_a_charset_in_its_content_type(home):
    game = home.start("flut", "Ada", "Bo")
    for kind, bucket in (("application/json", "a1"), ("application/json; charset=utf-8", "b1")):
        for expected in (200, 409):
            body = json.dumps({"action": "fill", "bucket": bucket})
            reply = home.post(
                f"/games/{game['id']}/moves", content=body, headers={"Content-Type": kind}
            )
            assert (reply.status_code, reply.headers["Cache-Control"]) == (expected, "no-store")
