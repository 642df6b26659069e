"""Which buckets a view marks as changed since the viewer's last turn."""

import json

from tests.direct import BOT, DAILY_FLUT, FLUT, HOST
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.flut.kind import FlutOptions

LARGE_DAILY_FLUT = FlutOptions(11, 11, pace="daily")


def marked(view):
    return " ".join(view.newly_filled), " ".join(view.newly_flooded)


def test_each_player_sees_the_moves_since_their_own_and_a_spectator_the_round(house, ada, bo, cy):
    game, spectator = ada.open(FLUT, bo, cy), house.guest("Di")
    ada.fill(game, "a1")
    bo.fill(game, "c3")
    assert marked(cy.show(game)) == ("a1 c3", "")
    for player, bucket in ((cy, "c4"), (ada, "b1"), (bo, "c3"), (cy, "e5"), (ada, "e1")):
        player.fill(game, bucket)
    assert marked(bo.fill(game, "c3")) == ("", "")
    cy.fill(game, "e5")
    assert marked(ada.show(game)) == ("c3 e5", "c2 b3 d3 c4")
    assert marked(bo.show(game)) == ("e5", "")
    assert marked(spectator.show(game)) == ("e1 c3 e5", "c2 b3 d3 c4")
    assert marked(ada.resign(game)) == ("c3 e5", "c2 b3 d3 c4")
    assert marked(bo.resign(game)) == ("", "")


def test_at_one_screen_it_is_since_the_last_turn_of_whoever_is_to_move(ada):
    game = ada.start(FLUT, "Ada", "Bo", "Cy")
    assert marked(ada.fill(game, "a1", "b1", "c1", "d1")) == ("c1 d1", "")
    assert marked(ada.act(hint_and_undo.undo, game)) == ("b1 c1", "")


def test_against_bots_it_is_their_replies(house, ada):
    game = ada.start(FLUT, HOST, BOT, BOT)
    assert marked(ada.fill(game, "a1")) == ("", "")
    house.catch_up()
    view = ada.show(game)
    assert (view.seq, view.newly_filled) == (3, tuple(each.bucket for each in view.recent[1:]))


def test_after_days_away_every_move_is_marked_until_the_double_turn_is_over(house, ada, bo, cy):
    game = ada.open(LARGE_DAILY_FLUT, bo, cy)
    ada.fill(game, "k11")
    missed = []
    for day in range(1, 6):
        for player, bucket in ((bo, f"a{day}"), (cy, f"c{day}")):
            player.fill(game, bucket)
            missed.append(bucket)
        house.after(days=1)
    house.restart()
    assert len(missed) > len(ada.show(game).recent)
    assert list(ada.show(game).newly_filled) == missed
    assert list(ada.fill(game, "k10").newly_filled) == [*missed, "k10"]
    assert marked(ada.fill(game, "k9")) == ("", "")
    assert marked(bo.show(game)) == ("c5 k10 k9", "")
    # What everyone has answered is no longer stored.
    assert len(house.load(game).position.trail) == 4


def test_a_game_stored_without_a_trail_gets_it_from_its_log(house, ada, bo):
    game = bo.fill(ada.open(DAILY_FLUT, bo), "b2")
    ((stored,),) = house.sql("SELECT CAST(position AS TEXT) FROM games")
    older = {key: value for key, value in json.loads(stored).items() if key != "trail"}
    house.sql("UPDATE games SET position = ?", json.dumps(older))
    assert marked(ada.show(game)) == ("b2", "")
    assert house.faults() == []
