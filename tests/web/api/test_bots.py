"""The routes for other people's programs, and the example that uses them."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.serving import events_in, serve

EXAMPLE = Path(__file__).parents[3] / "examples/bot.py"


@pytest.fixture
def robby(club):
    return club.client(club.client().ok("POST", "/bots", {"name": "Robby"})["token"])


@contextmanager
def turns(client, query=""):
    with client.stream("GET", f"/me/events{query}") as response:
        yield events_in(response)


def test_a_bot_account_is_marked_as_one(ada, robby):
    assert (robby.ok("GET", "/me")["bot"], ada.ok("GET", "/me")["bot"]) == (True, False)


def test_one_stream_brings_each_turn_in_every_game_once(club, clock, ada, robby):
    already = robby.open("flut", ada)
    with turns(robby) as views:
        assert next(views)["id"] == already["id"]
        ada.ok("POST", f"/games/{already['id']}/wall", {"text": "Your move"})
        later = ada.fill(ada.open("flut", robby), "a1")
        due = next(views)
        assert (due["id"], due["seq"], len(due["legal"])) == (later["id"], 1, 24)
        for game in (already, later):
            robby.move(game, "resign")
        daily = robby.open("flut", ada, pace="daily")
        assert next(views)["id"] == daily["id"]
        robby.fill(daily, "a1")
        clock.advance(days=1)
        tomorrow = next(views)
        assert (tomorrow["id"], tomorrow["seq"]) == (daily["id"], 1)


def test_the_stream_brings_challenges_to_a_program_that_asks_for_them(ada, robby):
    players = [{"kind": "invited", "name": "Robby"}, {"kind": "person"}]
    earlier = ada.ok("POST", "/games", {"game": "conflux", "players": players})
    with turns(robby, "?offers=true") as views:
        assert next(views)["id"] == earlier["id"]
        later = ada.ok("POST", "/games", {"game": "flut", "players": players})
        offer = next(views)
        assert (offer["id"], offer["invited"]) == (later["id"], True)
        robby.act(later, "join")
        assert next(views)["legal"]


def test_the_stream_can_bring_every_change_from_any_process(tmp_path, clock, club, ada, robby):
    game = ada.open("flut", robby)
    with turns(robby, "?all=true") as views, serve(tmp_path / "data", clock, public={}) as other:
        assert next(views)["seq"] == 0
        elsewhere = other.client(ada.token)
        elsewhere.move(elsewhere.fill(game, "a1"), "resign")
        seen = next(view for view in views if view["seq"])
        assert (seen["seq"], next(views)["over"]) == (1, True)


def test_every_change_includes_a_post_on_a_game_that_is_over(ada, robby):
    finished, running = robby.move(ada.open("flut", robby), "resign"), ada.open("flut", robby)
    with turns(robby, "?all=true") as views:
        assert next(views)["id"] == running["id"]
        ada.act(finished, "wall", {"text": "Good game"})
        seen = next(views)
        assert (seen["id"], seen["wall_changes"]) == (finished["id"], 1)


def test_the_example_bot_plays_whoever_joins(tmp_path, club, ada):
    assert len(EXAMPLE.read_text().splitlines()) < 60
    command = [sys.executable, EXAMPLE, club.url, "Robby"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path, env={}) as bot:
        try:
            game = ada.act({"id": bot.stdout.readline().strip().rpartition("/")[2]}, "join")
            with ada.events(game) as views:
                while not (view := next(views))["over"]:
                    if view["legal"]:
                        ada.fill(game, view["legal"][0])
            assert view["outcome"]["reason"] == "unreachable"
            (waiting,) = ada.ok("GET", "/lobby")["games"]
            assert {"name": "Robby", "bot": "program"}.items() <= waiting["players"][0].items()
            assert ada.wait_until(ada.act(game, "rematch"), lambda view: view["legal"])["seq"] == 0
            players = [{"kind": "person"}, {"kind": "invited", "name": "Robby"}]
            challenge = ada.ok("POST", "/games", {"game": "flut", "players": players})
            assert ada.wait_until(challenge, lambda view: view["legal"])["status"] == "running"
        finally:
            bot.kill()
