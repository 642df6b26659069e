"""Making a game, and the names that its players sit under."""

import pytest

from tests.direct import BOT, FLUT, OPEN, names, refused
from tidehall.house.games import limits, local_games


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" ADA ", "name_taken"),
        ("   ", "bad_name"),
        ("x" * 25, "bad_name"),
        ("\x1b[2J", "bad_name"),
        ("B\N{RIGHT-TO-LEFT OVERRIDE}o", "bad_name"),
    ],
)
def test_names_are_distinct_short_and_plain(ada, name, code):
    with refused(code):
        ada.start(FLUT, "Ada", name)


def test_a_bot_takes_a_name_that_no_person_has(ada):
    assert names(ada.start(FLUT, BOT, "guppy")) == ["Guppy 2", "guppy"]


def test_online_one_cannot_sit_under_anothers_name(ada):
    assert names(ada.start(FLUT, "Bo", OPEN)) == ["Ada", None]


def test_a_game_with_open_seats_needs_one_for_its_host(ada):
    with refused("bad_request"):
        ada.start(FLUT, BOT, OPEN)


def test_discarding_a_game_makes_room_for_another(ada, monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_GAMES", 1)
    game = ada.start(FLUT, "Ada", "Bo")
    with refused("too_many"):
        ada.open(FLUT)
    ada.act(local_games.discard, game)
    assert ada.start(FLUT, "Ada", "Bo").status == "running"
