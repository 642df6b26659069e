from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from threading import Barrier

import pytest

from tests.serving import serve


def states(client):
    return [table["state"] for table in client.ok("GET", "/tables")["tables"]]


def at_once(*requests):
    """Each request is a client, a path and a body. Gives each one's error, or "ok"."""
    together = Barrier(len(requests))

    def send(request):
        client, path, body = request
        together.wait()
        return client.post(path, json=body).json().get("error", "ok")

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def filling(client, game, bucket):
    return client, f"/games/{game['id']}/moves", {"action": "fill", "bucket": bucket}


def test_the_tables_show_all_seven_states(ada, bo, cy):
    ada.open("flut", bo, pace="daily")
    ada.fill(ada.open("flut", bo, pace="daily"), "a1")
    ada.open("flut", pace="daily")
    ada.move(ada.open("flut", bo, cy, pace="daily"), "resign")
    bo.open("flut", cy, pace="daily")
    bo.open("flut", pace="daily")
    assert states(ada) == ["turn", "in", "joined", "end", "out", "wait", *["empty"] * 44]


def test_a_table_is_free_after_its_game_which_the_news_still_reaches(ada, bo, clock):
    game = ada.open("flut", bo, pace="daily", width=3, height=3, table=7)
    while not game["over"]:
        clock.advance(days=1)
        for player in (ada, bo):
            game = player.show(game)
            game = player.fill(game, *game["legal"][:1])
    assert set(states(ada)) == {"empty"}
    (story,) = ada.ok("GET", "/flut/news?ledger=daily")["news"]
    assert (story["game_id"], story["table"]) == (game["id"], 7)
    assert (
        ada.ok("GET", "/flut/news?ledger=live")["news"] == ada.ok("GET", "/flut/news")["news"] == []
    )


def test_one_may_leave_until_the_table_is_full(ada, bo, cy):
    game = ada.open("flut", bo, pace="daily", seats=3)
    assert [player["name"] for player in ada.act(game, "leave")["players"]] == [None, "Bo", None]
    bo.act(game, "leave")
    assert states(cy)[0] == "empty"
    assert ada.refused_act(ada.open("flut", bo, pace="daily"), "leave") == (409, "not_waiting")


def test_a_setting_gives_the_number_of_tables(tmp_path, clock):
    with serve(tmp_path, clock, public={}, tables=2) as club:
        ada, daily = club.guest("Ada"), {"game": "flut", "pace": "daily"}
        assert [ada.open(**daily)["table"] for _ in range(2)] == [1, 2]
        assert ada.refused("POST", "/games", daily) == (409, "table_taken")
        assert ada.refused("POST", "/games", daily | {"table": 3}) == (404, "not_found")


def test_nobody_can_hold_all_the_tables_alone(ada):
    for _ in range(10):
        ada.open("flut", pace="daily")
    assert ada.refused("POST", "/games", {"game": "flut", "pace": "daily"}) == (429, "too_many")


@pytest.mark.parametrize(("side", "days"), [(4, 12), (11, 72)])
def test_the_estimate_follows_from_the_board(ada, side, days):
    assert ada.ok("GET", f"/tables/estimate?width={side}&height={side}&seats=2") == {"days": days}


def test_in_berlin_an_evening_filling_before_the_clock_change_is_followed_at_nine(ada, bo, clock):
    clock.now = datetime(2027, 3, 27, 19, tzinfo=UTC)
    later, due = (
        ada.fill(ada.open("flut", bo, pace="daily"), "a1"),
        ada.open("flut", bo, pace="daily"),
    )
    assert [
        (turn["game_id"], turn["at"], turn["due"]) for turn in ada.ok("GET", "/me/turns")["turns"]
    ] == [
        (due["id"], "2027-03-27T19:00:00Z", True),
        (later["id"], "2027-03-28T07:00:00Z", False),
    ]


def test_a_watcher_is_sent_the_view_when_a_turn_falls_due(ada, bo, clock):
    game = ada.fill(ada.open("flut", bo, pace="daily"), "a1")
    with ada.events(game) as views:
        assert next(views)["due"] == [1]
        clock.advance(hours=12)
        assert next(views)["due"] == [0, 1]


def test_different_buckets_at_the_same_instant_both_land(ada, bo):
    game = ada.open("flut", bo, pace="daily")
    assert at_once(filling(ada, game, "a1"), filling(bo, game, "b1")) == ["ok", "ok"]
    assert ada.show(game)["owners"][0] == "01..."


def test_on_the_same_bucket_one_is_refused_and_keeps_the_turn(ada, bo):
    game = ada.open("flut", bo, pace="daily")
    outcomes = at_once(filling(ada, game, "a1"), filling(bo, game, "a1"))
    assert ada.show(game)["due"] == [outcomes.index("not_your_bucket")]
    assert "ok" in outcomes


def test_twenty_parallel_requests_spend_one_turn(ada, bo):
    game = ada.open("flut", bo, pace="daily")
    outcomes = at_once(*(filling(ada, game, bucket) for bucket in game["legal"][:20]))
    assert sorted(outcomes) == ["not_your_turn"] * 19 + ["ok"]


def test_two_people_never_get_one_seat_or_one_table_even_through_two_servers(
    club, ada, tmp_path, clock
):
    game = ada.open("flut", pace="daily")
    with serve(tmp_path / "data", clock, public={}) as second:
        rivals = [house.guest(f"{n}{m}") for n, house in enumerate((club, second)) for m in "abc"]
        joins = at_once(*((rival, f"/games/{game['id']}/join", None) for rival in rivals))
        table = {"game": "flut", "pace": "daily", "table": 9}
        claims = at_once(*((rival, "/games", table) for rival in rivals))
    assert sorted(joins) == ["ok"] + ["table_full"] * 5
    assert sorted(claims) == ["ok"] + ["table_taken"] * 5


def test_a_game_that_two_players_end_at_once_is_scored_once(club, ada, bo, clock):
    game = ada.open("flut", bo, pace="daily", width=3, height=3)
    for mine, theirs in [("a1", "c3")] * 3 + [("a3", "c1")] * 3:
        ada.fill(game, mine), bo.fill(game, theirs), clock.advance(days=1)
    resign = (f"/games/{game['id']}/moves", {"action": "resign"})
    assert sorted(at_once(*[(ada, *resign), (bo, *resign)] * 4)) == ["game_over"] * 7 + ["ok"]
    assert len(ada.ok("GET", "/flut/news?ledger=daily")["news"]) == 1
    rankings = ada.ok("GET", "/flut/rankings?ledger=daily")["rankings"]
    assert [(row["points"], row["games"]) for row in rankings] == [(5, 1), (1, 1)]
