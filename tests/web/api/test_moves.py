"""The routes for making a move, watching a game and taking its record."""

import json
import logging

from tests.lived_in import play_out
from tidehall.records import Record


def test_two_guests_play_a_game_to_its_end_and_its_record_agrees(ada, bo):
    game = play_out(ada.open("flut", bo, width=3, height=3), ada, bo)
    record = Record.from_json(ada.ok("GET", f"/games/{game['id']}/record"))
    assert record.players == ("Ada", "Bo")
    assert record.replay().result().items() <= game.items()


def test_conflux_is_won_with_picks_and_a_guess_and_its_record_waits_for_the_end(served, home):
    game = home.start("conflux", "Ada", "Bo")
    path, phrase = f"/games/{game['id']}/record", served.deal(game).phrase
    assert home.pick(game, *served.squares(game, "500"))["offer_seconds"] == 10
    assert home.move(game, "solve")["guessing"]
    assert home.refused("GET", path) == (403, "forbidden")
    assert home.move(game, "guess", text=phrase)["outcome"]["reason"] == "solved"
    assert home.ok("GET", path)["phrase"] == phrase


def test_a_refused_move_has_the_status_of_its_code(ada, bo, cy):
    game = ada.fill(ada.open("flut", bo), "a1")
    assert cy.refused_move(game, "fill", bucket="b1") == (403, "forbidden")
    assert bo.refused_move(game, "resign", seat=0) == (403, "forbidden")
    assert bo.refused_move(game, "fill", bucket="a1") == (409, "not_your_bucket")
    assert bo.refused_move(game, "fill", bucket="b1", seq=0) == (409, "stale")
    assert bo.refused_move(game, "pick", square=1) == (422, "bad_record")


def test_a_repeated_idempotency_key_moves_once_and_a_long_one_is_refused(home):
    path, key = f"/games/{home.start('flut', 'Ada', 'Bo')['id']}/moves", {"Idempotency-Key": "k"}
    moves = ({"action": "fill", "bucket": bucket} for bucket in ("a1", "b1"))
    assert [home.ok("POST", path, move, headers=key)["seq"] for move in moves] == [1, 1]
    too_long = {"Idempotency-Key": "k" * 201}
    assert home.refused("POST", path, {"action": "resign"}, headers=too_long) == (
        422,
        "bad_request",
    )


def test_a_stream_sends_the_view_now_and_then_one_for_each_change(served, home):
    game = home.open("flut")
    with home.events(game) as views:
        assert next(views)["status"] == "waiting"
        home.fill(served.guest("Bo").act(game, "join"), "a1")
        assert [next(views)["due"] for _ in range(2)] == [[0], [1]]


def test_a_missed_pair_is_not_sent_again(served, home, clock):
    game = home.start("conflux", "Ada", "Bo")
    missed = home.pick(game, served.squares(game, "100")[0], served.squares(game, "200")[0])
    assert [face["card"] for face in missed["last"]["faces"]] == ["100", "200"]
    clock.advance(seconds=3)
    with home.events(game) as views:
        assert next(views)["last"]["faces"] == []


def test_no_reply_stream_or_log_gives_a_conflux_secret_away(club, ada, bo, cy, caplog):
    caplog.set_level(logging.DEBUG, "tidehall")
    game = ada.open("conflux", bo)
    deal, path = club.deal(game), f"/games/{game['id']}"
    paths = [path, f"{path}/record", f"{path}/wall", "/games", "/lobby?status=running"]
    paths += ["/me/export", "/me/turns", "/conflux/saved-game"]
    said = []
    for client in (ada, bo, cy, club.client()):
        said += [client.get(each).text for each in paths]
        with client.events(game) as views:
            said.append(json.dumps(next(views), ensure_ascii=False))
    secrets = [deal.phrase, '"wild"', '"half"', '"take"', '"layout"']
    secrets += filter(str.strip, deal.layout)
    assert [secret for secret in secrets if secret in "".join(said) + caplog.text] == []
