"""A live game's own clock, and what is not charged to it."""

import re
from datetime import timedelta
from importlib.resources import files

import pytest

from tests.direct import BOT, CONFLUX, DAILY_FLUT, FLUT, HOST, OPEN, SMALL_FLUT, refused
from tidehall.house.conflux.kind import BOT_PAUSES, SHOWING_SECONDS, ConfluxOptions
from tidehall.house.flut.kind import POUR_SECONDS, WAVE_SECONDS
from tidehall.house.games import seeking


def pause(view, clock):
    """Also checks that the whole clock comes after it."""
    assert max(filter(None, view.deadlines)) - view.clock_starts == timedelta(seconds=20)
    return pytest.approx((view.clock_starts - clock.now).total_seconds())


def test_only_a_live_game_online_takes_a_clock_and_only_one_in_range(ada):
    for options, other, seconds in [(DAILY_FLUT, OPEN, 20), (FLUT, BOT, 20), (FLUT, OPEN, 14)]:
        with refused("bad_request"):
            ada.start(options, HOST, other, move_seconds=seconds)
    games = ada.open(FLUT, move_seconds=600), ada.open(FLUT), ada.open(DAILY_FLUT)
    assert [game.move_seconds for game in games] == [600, 120, None]


def test_play_online_pairs_only_for_ratings_and_at_the_houses_clock(ada, bo):
    games = ada.open(FLUT, move_seconds=20), ada.open(FLUT, rated=False), ada.open(FLUT)
    assert bo.write(seeking.seek, FLUT).id == games[2].id


def test_a_short_clock_leaves_time_to_come_to_the_board(house, clock, ada, bo):
    game = ada.open(FLUT, bo, move_seconds=20)
    assert pause(game, clock) == 5
    house.after(seconds=24.9)
    assert ada.show(game).timed_out == ()
    house.after(seconds=0.1)
    assert ada.show(game).timed_out == (0,)


def test_a_flood_is_not_charged_to_the_next_player(house, clock, ada, bo):
    game, most = ada.open(SMALL_FLUT, bo, move_seconds=20), 0
    while not game.over:
        clock.advance(seconds=19)
        mover = (ada, bo)[game.due[0]]
        game = mover.fill(game, mover.show(game).legal[0])
        if not game.over:
            assert pause(game, clock) == 0.42 + 0.48 * len(game.waves)
            most = max(most, len(game.waves))
    assert most > 0


def test_quick_moves_add_up_for_whoever_has_to_watch_them_all(clock, ada, bo, cy):
    game = ada.open(FLUT, bo, cy, move_seconds=20)
    clock.advance(seconds=10)
    ada.fill(game, "a1"), bo.fill(game, "e5")
    assert pause(cy.show(game), clock) == 2 * 0.42


def test_a_missed_pair_is_not_charged_and_quick_misses_do_not_pile_up(house, clock, ada, bo):
    game = ada.open(CONFLUX, bo, move_seconds=20)
    clock.advance(seconds=10)
    pauses = []
    for _ in range(6):
        squares = house.squares(game, "100")[0], house.squares(game, "900")[0]
        game = (ada, bo)[game.due[0]].pick(game, *squares)
        pauses.append(pause(game, clock))
        clock.advance(seconds=2)
    assert pauses == [5.64, *[2 * 5.64 - 2] * 5]


def test_the_clock_waits_for_the_offer_to_solve_and_for_typing(house, clock, ada, bo):
    game = ada.open(ConfluxOptions(solve_seconds=120), bo, move_seconds=20)
    player = (ada, bo)[game.due[0]]
    assert pause(player.pick(game, *house.squares(game, "100")), clock) == 120
    house.after(seconds=119)
    assert pause(player.move(game, "solve"), clock) == 20
    assert pause(player.move(game, "guess", text="no"), clock) == 0.5


def test_the_pauses_are_those_of_the_browsers_scripts():
    def read(name):
        return (files("tidehall.web") / "static/js" / name).read_text("utf-8")

    scripts = read("flut/script.js") + read("conflux/script.js")
    seconds = {name: int(ms) / 1000 for name, ms in re.findall(r"(\w+)_MS = (\d+);", scripts)}
    longest_miss = max(map(int, re.findall(r"value: (\d+),", read("shell/settings.js"))))
    assert (seconds["POUR"], seconds["WAVE"]) == (POUR_SECONDS, WAVE_SECONDS)
    assert pytest.approx(SHOWING_SECONDS) == {
        "miss": 2 * seconds["FLIP"] + longest_miss,
        "match": seconds["MATCH"] + seconds["OPENING"],
        "wrong": seconds["WRONG"],
    }
    usual_miss = int(re.search(r"USUAL_SECONDS = (\d+);", read("conflux/pace.js"))[1])
    assert pytest.approx(BOT_PAUSES) == {
        "pick": seconds["BOT_PICK"],
        "solve": seconds["BOT_PICK"],
        "miss": usual_miss + seconds["FLIP"],
        "match": SHOWING_SECONDS["match"],
        "wrong": usual_miss,
    }
