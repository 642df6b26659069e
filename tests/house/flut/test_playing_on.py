"""Playing on against bots from a position of a finished game."""

import pytest

from tests.direct import (
    ADDRESS,
    BOT,
    CONFLUX,
    DAILY_FLUT,
    FLUT,
    SMALL_DAILY_FLUT,
    SMALL_FLUT,
    names,
    refused,
)
from tests.house.flut.asking import asker
from tidehall.bots.flut import choosing
from tidehall.house.flut import biggest_flood, rankings
from tidehall.house.flut.coach import hint_and_undo, playing_on, review_views
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.flut.state import PlayedOn
from tidehall.house.games import limits, lists, records, rematch
from tidehall.house.games.players import Player
from tidehall.records import Record


def play_on(person, game, move, seat=None, level=None):
    return person.act(playing_on.play_on, game, move, seat, level)


def given_up(ada, bo):
    game = ada.open(SMALL_FLUT, bo)
    for person, bucket in [(ada, "a1"), (bo, "b1"), (ada, "a1"), (bo, "b1"), (ada, "c3")]:
        person.fill(game, bucket)
    return bo.resign(game)


def levels(view):
    return [player.bot for player in view.players]


def test_it_goes_on_before_the_move_in_the_movers_seat_and_counts_nowhere(house, ada, bo, cy):
    first = given_up(ada, bo)
    game = play_on(cy, first, 4)
    assert (game.seq, game.levels, game.due) == (3, ("210", "000", "000"), (1,))
    assert (levels(game), names(game)[1]) == (["easy", None], "Cy")
    assert (game.local, game.practice, game.played_on) == (True, True, PlayedOn(first.id, 4, 3))
    assert ada.show(game).played_on == PlayedOn(None, 4, 3)
    assert ada.show(first).successor is None

    game = house.fill_to_the_end(game, cy)
    assert (game.counted, game.rated) == (False, False)
    assert house.read(rankings.read_rankings, cy.ledger, 0, None) == []
    record = house.read(records.public, game.id)
    assert record.moves[:3] == house.read(records.public, first.id).moves[:3]
    assert record.notes["copied_moves"] == 3
    assert not any(word in record.dumps() for word in ("Ada", "Bo", first.id, "from_position"))
    assert house.faults() == []


def test_undo_stops_at_the_position(house, ada, bo):
    game = play_on(ada, given_up(ada, bo), 4, seat=0)
    house.catch_up()
    ada.fill(game, ada.show(game).legal[0])
    assert ada.act(hint_and_undo.undo, game).seq == 4
    with refused("nothing_to_undo"):
        ada.act(hint_and_undo.undo, game)


def test_asked_twice_it_is_one_game_until_one_has_moved_in_it(house, ada, bo):
    first = given_up(ada, bo)
    game = play_on(ada, first, 4, seat=0)
    house.catch_up()
    assert play_on(ada, first, 4, seat=0).id == game.id
    others = [(4, 1), (3, 0), (4, 0, "beginner")]
    assert len({game.id, *(play_on(ada, first, *each).id for each in others)}) == 4
    ada.fill(game, ada.show(game).legal[0])
    assert play_on(ada, first, 4, seat=0).id != game.id


def test_the_bots_have_the_level_that_was_played_against(ada):
    first = ada.resign(ada.start(FLUT, "Ada", Player("bot", level="beginner")))
    assert levels(play_on(ada, first, 1)) == [None, "beginner"]
    assert levels(play_on(ada, first, 1, seat=1)) == ["beginner", None]
    assert levels(play_on(ada, first, 1, level="hard")) == [None, "hard"]


def test_a_seat_that_had_resigned_stays_out_among_six(house, ada):
    first = ada.fill(ada.start(FLUT, *"ABCDEF"), "a1", "b2")
    for seat in (3, 0, 1, 2, 4):
        ada.resign(first, seat=seat)
    game = play_on(ada, first, 4)
    assert [each.resigned for each in game.standings] == [False] * 3 + [True, False, False]
    assert (levels(game), len(set(names(game)))) == ([None, *["easy"] * 5], 6)
    house.catch_up()
    assert [each.seat for each in ada.show(game).recent[3:]] == [2, 4, 5]
    with refused("not_offered"):
        play_on(ada, first, 4, seat=3)


@pytest.mark.parametrize("options", [SMALL_FLUT, SMALL_DAILY_FLUT], ids=["live", "daily"])
def test_a_rematch_starts_from_the_same_position_and_seats(house, ada, options):
    first = ada.resign(ada.fill(ada.start(options, "Ada", "Al"), "a1", "b2"), seat=0)
    game = play_on(ada, first, 2)
    again = ada.act(rematch.ask, ada.resign(ada.fill(game, "c3")))
    for same in ("seq", "levels", "owners", "due", "players", "played_on", "practice", "pace"):
        assert getattr(again, same) == getattr(game, same)
    assert house.faults() == []


def test_a_daily_game_goes_on_live_from_its_position(house, ada, bo):
    first = bo.fill(ada.open(SMALL_DAILY_FLUT, bo), "a1")
    house.after(days=1)
    ada.resign(ada.fill(bo.fill(first, "a1"), "c3"))
    game = play_on(bo, first, 3, seat=1)
    assert (game.pace, game.seq, game.levels, game.due) == ("live", 0, ("200", "000", "000"), (0,))
    house.restart()
    game = house.fill_to_the_end(game, bo)
    record = house.read(records.public, game.id)
    assert record.to_json()["from_position"]["owners"] == ["1..", "...", "..."]
    assert Record.loads(record.dumps()).replay() == house.load(game).position
    review = house.run(review_views.review(house.core, game.id, asker()))
    assert len(review.moments) == game.seq + 1
    assert house.run(biggest_flood.biggest_flood(house.core, game.id, ADDRESS)).filled
    assert play_on(bo, game, 1).levels == ("200", "000", "000")
    assert house.faults() == []


def test_a_position_that_stands_in_a_running_game_gets_no_help(house, ada, bo, cy):
    first = ada.resign(ada.fill(ada.start(DAILY_FLUT, "Ada", "Al"), "a1", "c3"), seat=0)
    game = play_on(ada, first, 2)
    ended = ada.resign(play_on(ada, first, 2, level="beginner"))
    online = ada.fill(ada.open(FLUT, bo), "a1")
    for person in (ada, cy):
        with refused("forbidden"):
            play_on(person, first, 2)
    with refused("forbidden"):
        house.run(hint_and_undo.hint(house.core, ada.account, game.id))
    with refused("forbidden"):
        ada.act(rematch.ask, ended)
    with refused("not_over"):
        play_on(ada, online, 1)
    bo.fill(online, "e5")
    assert play_on(ada, first, 2).id == game.id


def test_a_shifted_copy_gets_no_help_and_a_master_does_not_move_in_one(house, ada, bo, monkeypatch):
    options = FlutOptions(5, 4, borders=False)
    bo.fill(ada.fill(ada.open(options, bo), "a1"), "b2")
    shifted = ada.fill(ada.start(FlutOptions(4, 5, borders=False), "Ada", "Al"), "d3", "a4")
    with refused("forbidden"):
        house.run(hint_and_undo.hint(house.core, ada.account, shifted.id))

    levels, choose = [], choosing.choose

    def noting_the_level(game, seat, chance, level, *rest):
        levels.append(level)
        return choose(game, seat, chance, "easy", *rest)

    monkeypatch.setattr(choosing, "choose", noting_the_level)
    finished = ada.resign(shifted, seat=0)
    for bucket in ("a4", "d4"):
        ada.fill(play_on(ada, finished, 2, level="master"), bucket)
        house.after(seconds=5)
    assert levels == ["beginner", "master"]


def test_what_cannot_be_played_on_is_refused(house, ada, bo, monkeypatch):
    first, conflux = given_up(ada, bo), ada.resign(ada.start(CONFLUX, "Ada", BOT))
    for wrong in [(first, 0), (first, 7), (first, 1, 2), (first, 1, -1), (conflux, 1)]:
        with refused("not_found"):
            play_on(ada, *wrong)
    monkeypatch.setattr(limits, "MAX_OPEN_GAMES", 1)
    game = play_on(ada, first, 1)
    with refused("too_many"):
        play_on(ada, first, 2)
    assert house.read(lists.open_ids, ada.id) == [game.id]
