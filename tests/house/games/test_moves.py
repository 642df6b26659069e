from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import serve
from tidehall.house.games import creating, moves
from tidehall.records import Record


def test_two_guests_play_a_game_to_its_end(served):
    players = ada, bo = served.guest("Ada"), served.guest("Bo")
    options = {"width": 3, "height": 4, "direction": "diagonal", "borders": False, "pace": "live"}
    game = ada.ok("POST", "/games", {"game": "flut", "seats": 2, **options})
    assert (game["due"], game["legal"]) == ([], [])
    assert ada.refused_move(game, "fill", bucket="a1") == (409, "not_your_turn")
    game = bo.ok("POST", f"/games/{game['id']}/join")
    while not game["over"]:
        player = players[game["due"][0]]
        game = player.fill(game, player.show(game)["legal"][0])
    record = Record.from_json(ada.ok("GET", f"/games/{game['id']}/record"))
    assert record.players == ("Ada", "Bo")
    assert record.replay().result().items() <= game.items()


def test_nobody_moves_for_anothers_seat_or_a_bots(served, home):
    game = home.start("flut", "Ada", None)
    assert served.guest("Eve").refused_move(game, "fill", bucket="a1") == (403, "forbidden")
    assert home.refused_move(game, "resign", seat=1) == (403, "forbidden")


def test_a_full_table_takes_nobody_else(served, home):
    game = home.start("flut", "Ada", "Bo")
    assert served.guest("Cy").refused("POST", f"/games/{game['id']}/join") == (409, "table_full")


def test_the_rules_refusals_keep_their_codes(home):
    game = home.fill(home.start("flut", "Ada", "Bo"), "a1")
    assert home.refused_move(game, "fill", bucket="a1") == (409, "not_your_bucket")
    assert home.refused_move(game, "fill", bucket="z9") == (409, "off_board")
    assert home.refused_move(game, "pick", square=1) == (422, "bad_record")


def test_a_repeated_idempotency_key_moves_once(home):
    game = home.start("flut", "Ada", "Bo")

    def send(bucket):
        move = {"action": "fill", "bucket": bucket}
        return home.ok("POST", f"/games/{game['id']}/moves", move, headers={"Idempotency-Key": "k"})

    assert [send(bucket)["seq"] for bucket in ("a1", "b1")] == [1, 1]


def test_of_many_answers_to_one_position_only_one_lands(home):
    game = home.start("conflux", "Ada", "Bo")

    def send(square):
        move = {"action": "pick", "square": square, "seq": 0}
        return home.post(f"/games/{game['id']}/moves", json=move).json().get("error", "moved")

    with ThreadPoolExecutor(10) as pool:
        assert sorted(pool.map(send, range(1, 11))) == ["moved"] + ["stale"] * 9


def test_daily_seats_are_due_together_and_again_the_next_day(home, clock):
    game = home.start("flut", "Ada", "Bo", pace="daily")
    assert game["due"] == [0, 1]
    assert home.fill(game, "a1", "b1")["due"] == []
    clock.advance(hours=12)
    assert home.show(game)["due"] == [0, 1]


def test_a_clock_that_is_set_back_does_not_spoil_the_log(home, clock):
    game = home.pick(home.start("conflux", "Ada", "Bo"), 1)
    clock.advance(hours=-1)
    home.move(game, "resign")
    assert Record.from_json(home.ok("GET", f"/games/{game['id']}/record")).replay().over


def test_a_position_that_cannot_be_read_is_rebuilt_from_the_log(served, home):
    game = home.fill(home.start("flut", "Ada", "Bo"), "a1", "b1", "a1")
    served.sql("UPDATE games SET position = '{}'")
    assert home.show(game) == game


def test_past_the_move_limit_one_can_still_resign(home, monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 1)
    game = home.pick(home.start("conflux", "Ada", "Bo"), 1)
    assert home.refused_move(game, "pick", square=2) == (429, "too_many")
    assert home.move(game, "resign")["over"]


def test_discarding_a_game_makes_room_for_another(home, monkeypatch):
    monkeypatch.setattr(creating, "MAX_OPEN_GAMES", 1)
    game = home.start("flut", "Ada", "Bo")
    assert home.refused("POST", "/games", {"game": "flut"}) == (429, "too_many")
    home.ok("DELETE", f"/games/{game['id']}")
    assert home.refused_move(game, "fill", bucket="a1") == (409, "game_over")
    assert home.start("flut", "Ada", "Bo")["status"] == "running"


@pytest.mark.parametrize("kind", ["flut", "conflux"])
def test_bots_play_a_game_to_its_end_unattended(home, kind):
    game = home.wait_until(home.start(kind, None, None), lambda view: view["over"])
    assert [player["name"] for player in game["players"]] == ["Pebble", "Marlin"]
    assert game["seq"] > 10


def test_a_bot_waits_its_pause_and_moves_after_a_restart(tmp_path, clock):
    with serve(tmp_path, clock, bot_pace=1) as served:
        game = served.client().start("flut", None, "Ada")
        served.catch_up()
        assert served.client().show(game)["seq"] == 0
    clock.advance(seconds=1)
    with serve(tmp_path, clock, bot_pace=1) as served:
        assert served.client().wait_until(game, lambda view: view["seq"])["due"] == [1]


def test_an_unreadable_game_blocks_no_other(tmp_path, clock):
    with serve(tmp_path, clock, bot_pace=1) as served:
        home = served.client()
        broken, sound = (home.start("flut", None, "Ada") for _ in range(2))
        served.sql("UPDATE games SET setup = '{}' WHERE id = ?", broken["id"])
        clock.advance(seconds=1)
        home.wait_until(sound, lambda view: view["seq"])
        assert [game["id"] for game in home.ok("GET", "/games")["games"]] == [sound["id"]]


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (("Ada", " ADA "), "name_taken"),
        (("Ada", "   "), "bad_name"),
        (("Ada", "x" * 25), "bad_name"),
        (("Ada", "\x1b[2J"), "bad_name"),
        (("Ada", "B\N{RIGHT-TO-LEFT OVERRIDE}o"), "bad_name"),
    ],
)
def test_names_are_distinct_short_and_plain(home, names, code):
    players = [{"kind": "person", "name": name} for name in names]
    assert home.refused("POST", "/games", {"game": "flut", "players": players})[1] == code


def test_a_bot_takes_a_name_that_no_person_has(home):
    game = home.start("flut", None, "pebble")
    assert [player["name"] for player in game["players"]] == ["Marlin", "pebble"]
