"""Three classes behind one router meet no limit. The clock stands still, so all is at once."""

from contextlib import ExitStack

import pytest

from tests.serving import serve
from tests.term.emulator import by_telnet
from tidehall import flut
from tidehall.house import rate_limits
from tidehall.house.flut.coach import reviews
from tidehall.records import Record

PUPILS = [f"Pupil {number}" for number in range(3 * 35)]
LESSON_STEPS = 12
RECORD = Record(("Ada", "Bo"), flut.Game(3, 3, 2)).to_json()


@pytest.fixture
def school(tmp_path, clock):
    with serve(tmp_path, clock, public={}, transports=["telnet"]) as served:
        yield served


@pytest.fixture
def busy_coach(monkeypatch):
    """Every review waits in line."""
    monkeypatch.setattr(reviews, "_AT_ONCE", 0)


def test_everyone_takes_the_lesson_without_an_account(school):
    router, earlier_steps = school.client(), len(PUPILS) * (LESSON_STEPS - 1)
    for rate in (rate_limits.REQUESTS, rate_limits.REPLAYS):
        school.house.rate_limits.spend(rate, "127.0.0.1", earlier_steps)
    for _ in PUPILS:
        router.ok("POST", "/replays?seat=0", RECORD)


def test_everyone_signs_up_mistypes_a_password_and_asks_for_a_review(busy_coach, school):
    router = school.client()
    school.guest("Max")
    for name in PUPILS:
        assert router.refused("POST", "/guests", {"name": "Max"}) == (409, "name_taken")
        token = router.ok("POST", "/guests", {"name": name})["token"]
        assert router.refused("POST", "/session", {"name": name, "password": "typo"})[0] == 401
        own = {"headers": {"Authorization": f"Bearer {token}"}}
        players = [{"kind": "person", "name": "A"}, {"kind": "person", "name": "B"}]
        game = router.ok("POST", "/games", {"game": "flut", "players": players}, **own)
        router.ok("POST", f"/games/{game['id']}/moves", {"action": "resign"}, **own)
        assert router.get(f"/games/{game['id']}/review?wait=0", **own).status_code == 202


def test_everyone_calls_by_telnet(school):
    with ExitStack() as calls:
        for _ in PUPILS:
            calls.enter_context(by_telnet(school.ports["telnet"], "dumb")).sees("Your name")


@pytest.mark.parametrize(
    ("rate", "method", "path", "body"),
    [
        (rate_limits.REQUESTS, "GET", "/tables", None),
        (rate_limits.REPLAYS, "POST", "/replays", RECORD),
    ],
)
def test_one_pupil_cannot_use_up_the_allowance_of_the_others(school, rate, method, path, body):
    ada, bo, stranger = school.guest("Ada"), school.guest("Bo"), school.client()
    school.house.rate_limits.spend(rate, "account 2", rate.count)
    assert ada.refused(method, path, body) == (429, "too_many")
    stranger.ok(method, path, body)

    school.house.rate_limits.spend(rate, "127.0.0.1", rate.count - 3)
    made_up = school.client("no token of this house")
    statuses = {made_up.request(method, path, json=body).status_code for _ in range(4)}
    assert 429 in statuses
    bo.ok(method, path, body)


def test_a_long_record_counts_as_many_steps_of_a_lesson(school):
    router, long = school.client(), RECORD | {"note": "x" * 1_000_000}
    assert [router.post("/replays", json=long).status_code for _ in range(7)] == [200] * 6 + [429]
