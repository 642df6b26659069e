"""`GET /events`: one stream for all the topics that a page follows."""

from contextlib import contextmanager

import pytest

from tests.serving import events_in


@contextmanager
def events(client, *topics):
    with client.stream("GET", "/events", params={"topic": topics}) as response:
        assert response.status_code == 200
        assert response.headers["Content-Type"].startswith("text/event-stream")
        yield events_in(response)


def test_a_games_topic_brings_the_viewers_own_view_now_and_after_each_move(club, ada, bo):
    game = ada.open("flut", bo)
    topic, spectator = f"game:{game['id']}", club.client()
    with events(bo, topic) as for_bo, events(spectator, topic) as for_anyone:
        assert next(for_bo) == {"topic": topic, "view": bo.show(game)}
        assert next(for_anyone) == {"topic": topic, "view": spectator.show(game)}
        ada.fill(game, "a1")
        assert next(for_bo)["view"] == bo.show(game)
        assert next(for_anyone)["view"] == spectator.show(game) != bo.show(game)


def test_a_walls_topic_brings_its_revision_now_and_after_each_change(club, ada):
    game = ada.open("flut")
    wall = f"wall:{game['id']}"
    with events(club.client(), "wall", wall, "wall") as stream:
        assert [next(stream), next(stream)] == [
            {"topic": "wall", "revision": 0},
            {"topic": wall, "revision": 0},
        ]
        post = ada.act(game, "wall", {"text": "Anyone?"})
        ada.ok("POST", "/wall", {"text": "Hello"})
        ada.ok("DELETE", f"/posts/{post['id']}")
        assert [tuple(next(stream).values()) for _ in range(3)] == [
            (wall, 1),
            ("wall", 1),
            (wall, 2),
        ]


def test_me_brings_the_callers_turns_whenever_they_change(ada, bo):
    def turns():
        return {"topic": "me", **ada.ok("GET", "/me/turns")}

    with events(ada, "me") as stream:
        assert next(stream) == {"topic": "me", "turns": []}
        ada.fill(ada.start("flut", "Ada", "Al"), "a1")
        game = bo.fill(bo.open("flut", ada), "a1")
        due = next(stream)
        assert (due, due["turns"][0]["game_id"]) == (turns(), game["id"])
        bo.act(game, "wall", {"text": "Your move"})
        bo.move(game, "resign")
        assert next(stream) == {"topic": "me", "turns": []}


def test_alerts_bring_a_rematch_offer_and_the_end_of_a_daily_game(ada, bo):
    def kinds(event):
        assert event == {"topic": "alerts", **ada.ok("GET", "/me/alerts")}
        return [alert["kind"] for alert in event["alerts"]]

    live, daily = ada.move(ada.open("flut", bo), "resign"), ada.open("flut", bo, pace="daily")
    with events(ada, "alerts") as stream:
        assert kinds(next(stream)) == []
        bo.act(live, "rematch")
        assert kinds(next(stream)) == ["offer"]
        bo.move(daily, "resign")
        assert kinds(next(stream)) == ["offer", "won"]
        ada.ok("DELETE", f"/me/alerts/{daily['id']}")
        assert kinds(next(stream)) == ["offer"]


def test_an_open_wall_hears_that_a_deleted_accounts_posts_are_gone(ada, bo):
    game = ada.open("flut")
    bo.ok("POST", "/wall", {"text": "Hello"}), bo.act(game, "wall", {"text": "Hello"})
    with events(ada, "wall", f"wall:{game['id']}") as stream:
        assert [next(stream)["revision"] for _ in range(2)] == [1, 1]
        bo.ok("DELETE", "/me", {"password": ""})
        assert [next(stream)["revision"] for _ in range(2)] == [2, 2]


def test_me_brings_nothing_to_a_visitor_who_is_not_signed_in(club):
    with events(club.client(), "me", "wall") as stream:
        assert next(stream)["topic"] == "wall"
        club.guest("Ada").ok("POST", "/wall", {"text": "Hello"})
        assert next(stream) == {"topic": "wall", "revision": 1}


def test_a_stream_takes_twenty_topics_and_no_more(ada):
    ids = [ada.open("flut")["id"] for _ in range(10)]
    topics = [f"{kind}:{game_id}" for kind in ("game", "wall") for game_id in ids]
    with events(ada, *topics) as stream:
        assert [next(stream)["topic"] for _ in topics] == topics
    assert ada.refused("GET", "/events", params={"topic": [*topics, "me"]}) == (422, "bad_request")


def test_a_missing_or_malformed_topic_is_refused(ada):
    names = "", "games", "game:", "game:ABC", "wall\n", "me,wall", "account:1", f"game:{'a' * 21}"
    for topics in ([], *(["wall", name] for name in names)):
        assert ada.refused("GET", "/events", params={"topic": topics}) == (422, "bad_request")


@pytest.mark.parametrize("topic", ["game:abcdefghjkmn", "wall:abcdefghjkmn", "game:1"])
def test_an_unknown_game_is_refused_before_the_stream_begins(ada, topic):
    assert ada.refused("GET", "/events", params={"topic": ["wall", topic]}) == (404, "not_found")
