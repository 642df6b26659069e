"""The house's own bots, and the accounts of other people's."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import pytest

from tests.serving import PATIENCE, serve
from tidehall.bots.flut import choosing
from tidehall.bots.levels import LEVELS

EXAMPLE = Path(__file__).parents[3] / "examples/bot.py"


def against(client, game, *levels, **options):
    players = [{"kind": "person"}, *({"kind": "bot", "level": level} for level in levels)]
    return client.ok("POST", "/games", {"game": game, "players": players, **options})


@pytest.fixture
def held_thinking(monkeypatch):
    """Bots begin to think, and go on until the test lets them finish."""
    began, finish, choose = Event(), Event(), choosing.choose

    def held(*arguments, **more):
        began.set()
        assert finish.wait(PATIENCE)
        return choose(*arguments, **more)

    monkeypatch.setattr(choosing, "choose", held)
    yield began, finish
    finish.set()


@pytest.fixture
def robby(club):
    return club.client(club.client().ok("POST", "/bots", {"name": "Robby"})["token"])


@contextmanager
def turns(client, query=""):
    with client.stream("GET", f"/me/events{query}") as response:
        yield (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


@pytest.mark.parametrize("pace", ["live", "daily"])
def test_all_five_levels_play_a_game_together(served, home, clock, pace):
    game = against(home, "flut", *LEVELS, width=4, height=4, pace=pace)
    assert [player["bot"] for player in game["players"]] == [None, *LEVELS]
    home.move(game, "resign")
    for _ in range(20):
        served.catch_up()
        clock.advance(days=3)
    assert home.show(game)["over"]


@pytest.mark.parametrize("level", ["beginner", "master"])
def test_a_conflux_bot_plays_at_its_level(served, home, level):
    players = [{"kind": "bot", "level": level}] * 2
    game = home.ok("POST", "/games", {"game": "conflux", "players": players})
    served.catch_up()
    game = home.show(game)
    assert game["over"]
    assert (game["seq"] < 34) == (level == "master")


def test_an_unknown_level_is_refused(home):
    players = [{"kind": "person"}, {"kind": "bot", "level": "program"}]
    assert home.refused("POST", "/games", {"game": "flut", "players": players})[0] == 422


def test_the_bots_that_fill_a_waiting_game_have_the_level_asked_for(ada):
    game = ada.act(ada.open("flut"), "bots", {"level": "hard"})
    assert game["players"][1]["bot"] == "hard"


def test_while_bots_think_people_move_and_deadlines_fire(club, clock, ada, bo, held_thinking):
    began, finish = held_thinking
    thinking = [ada.fill(against(ada, "flut", "master"), "a1") for _ in range(3)]
    assert began.wait(PATIENCE)
    between_people = ada.fill(ada.open("flut", bo), "a1")
    clock.advance(minutes=3)
    assert ada.wait_until(between_people, lambda view: view["over"])["timed_out"] == [1]
    assert [ada.show(game)["seq"] for game in thinking] == [1, 1, 1]
    finish.set()
    club.catch_up()
    assert [ada.show(game)["seq"] for game in thinking] == [2, 2, 2]


def test_a_reply_to_a_move_that_was_taken_back_is_dropped(served, home, held_thinking):
    began, finish = held_thinking
    game = home.fill(against(home, "flut", "easy", width=3, height=3), "a1")
    assert began.wait(PATIENCE)
    home.act(game, "undo")
    finish.set()
    served.catch_up()
    assert home.show(game)["seq"] == 0


def test_a_restart_picks_up_a_bot_that_was_thinking(tmp_path, clock, held_thinking):
    began, finish = held_thinking
    with serve(tmp_path, clock) as served:
        home = served.client()
        game = home.fill(against(home, "flut", "master"), "a1")
        assert began.wait(PATIENCE)
    finish.set()
    with serve(tmp_path, clock) as served:
        assert served.client().wait_until(game, lambda view: view["due"] == [0])["seq"] == 2


def test_a_bot_account_is_marked_and_stays_out_of_the_houses_scores(ada, robby):
    assert (robby.ok("GET", "/me")["bot"], ada.ok("GET", "/me")["bot"]) == (True, False)
    players, game = (ada, robby), ada.open("flut", robby, width=3, height=3)
    assert [player["bot"] for player in game["players"]] == [None, "program"]
    while not game["over"]:
        player = players[game["due"][0]]
        game = player.fill(game, player.show(game)["legal"][0])
    assert ada.ok("GET", "/flut/rankings?ledger=live")["rankings"] == []
    assert len(ada.ok("GET", "/flut/rankings?ledger=own")["rankings"]) == 2
    rematch = ada.act(game, "rematch")
    assert rematch["status"] == "waiting"
    assert robby.act(game, "rematch")["players"][0] == {
        "name": "Robby",
        "bot": "program",
        "yours": True,
    }


def test_a_bot_account_that_falls_silent_loses_on_time(club, clock, ada, robby):
    game = ada.fill(ada.open("flut", robby), "a1")
    clock.advance(minutes=3)
    club.catch_up()
    assert ada.show(game)["timed_out"] == [1]


def test_a_bot_cannot_spoil_a_daily_table_of_people_but_can_open_its_own(ada, robby):
    assert robby.refused_act(ada.open("flut", pace="daily"), "join") == (403, "forbidden")
    assert robby.open("flut", ada, pace="daily")["status"] == "running"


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


def test_the_stream_can_bring_every_change_from_any_process(tmp_path, clock, club, ada, robby):
    game = ada.open("flut", robby)
    with turns(robby, "?all=true") as views, serve(tmp_path / "data", clock, public={}) as other:
        assert next(views)["seq"] == 0
        elsewhere = other.client(ada.headers["Authorization"].removeprefix("Bearer "))
        elsewhere.move(elsewhere.fill(game, "a1"), "resign")
        seen = next(view for view in views if view["seq"])
        assert (seen["seq"], next(views)["over"]) == (1, True)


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
            assert waiting["players"][0] == {"name": "Robby", "bot": "program", "yours": False}
            assert ada.wait_until(ada.act(game, "rematch"), lambda view: view["legal"])["seq"] == 0
        finally:
            bot.kill()


@pytest.mark.parametrize("loser", [0, 1])
def test_a_conflux_win_against_or_by_a_bot_account_is_the_winners_own(club, ada, robby, loser):
    players = [ada, robby]
    game = players[loser].move(ada.open("conflux", robby), "resign")
    tops = [len(each.ok("GET", "/conflux/top-ten")["reigns"]) for each in players]
    assert (game["over"], tops) == (True, [loser, 1 - loser])
    # A reign that began there adds nothing to the house's.
    defence = players[1 - loser].act(game, "continue", {"kind": "open"})
    bo = club.guest("Bo")
    assert (bo.act(defence, "join")["champion"] is None) == (players[loser] is robby)
    assert ada.ok("GET", "/conflux/top-ten?ledger=live")["reigns"] == []
    assert club.faults() == []


def test_a_bot_account_cannot_challenge_a_champion_of_the_house(ada, bo, robby):
    defence = ada.act(bo.move(ada.open("conflux", bo), "resign"), "continue", {"kind": "open"})
    assert robby.refused_act(defence, "join") == (403, "forbidden")
