"""Which try at the day's Flut! problem counts, and what is said of it."""

import sys
import threading
from datetime import timedelta
from functools import reduce

import pytest

from tests.direct import refused
from tests.house.today.playing import winning_line, wrong_move
from tidehall import flut
from tidehall.bots.flut import kernel
from tidehall.house.flut.problems import FirstTry
from tidehall.problems import collection, trying


@pytest.fixture
def number(clock):
    """The problem of a day, to which the clock is set, where the house has a choice of replies."""
    for ahead in range(100):
        number = collection.number_of_the_day(clock.now.date() + timedelta(days=ahead))
        line, position = winning_line(number), collection.problem(number).position
        after = position.fill(line[0])
        if after.turn != position.turn and len(trying.proofs(after)) > 1 and len(line) > 4:
            clock.advance(days=ahead)
            return number
    raise AssertionError("no problem is long enough")


def test_a_reload_finds_the_try_as_it_was_left(house, player, number):
    begun = player.begin()
    assert (begun.number, begun.state, begun.moves, begun.current) == (
        number,
        "going",
        (),
        begun.view,
    )
    answer = player.send(number, winning_line(number)[:1])
    house.restart()
    again = player.begin()
    assert (again.moves, again.current, again.view) == (answer.moves, answer.views[-1], begun.view)
    assert again.solution is None
    player.solve()
    assert player.begin().solution.moves == tuple(winning_line(number))


def test_the_first_try_counts_and_later_ones_are_only_answered(house, player, number):
    wrong = wrong_move(number)
    for _ in range(2):
        assert player.send(number, [wrong]).counted
    second = player.solve()
    assert (second.state, second.counted) == ("solved", False)
    assert second.first_try == FirstTry("failed", (wrong,))
    assert (player.today().flut.state, player.today().streak) == ("failed", 1)
    assert (player.results().flut.finished, player.results().flut.solved) == (1, 0)
    assert house.faults() == []


def test_a_tab_that_is_behind_changes_nothing_and_is_told_how_far_the_try_is(player, number):
    line = winning_line(number)
    ahead = player.send(number, line[:3]).first_try
    repeated = player.send(number, line[:1])
    assert (repeated.counted, repeated.first_try) == (True, ahead)
    other_way = player.send(number, [wrong_move(number)])
    assert (other_way.state, other_way.counted, other_way.first_try) == ("failed", False, ahead)
    given_up = player.send(number, [], give_up=True)
    assert (given_up.counted, given_up.first_try) == (True, FirstTry("failed", ahead.moves))


def test_two_requests_at_once_make_one_visitor_and_one_result(house, visitor, number):
    outcomes = house.at_once(*(visitor.judging(number, winning_line(number)) for _ in range(2)))
    assert outcomes == ["ok", "ok"]
    assert house.sql("SELECT streak FROM puzzlers") == [(1,)]
    assert house.sql("SELECT state FROM daily_tries") == [("solved",)]


def test_a_try_with_a_defence_of_ones_own_choosing_does_not_count(player, number):
    first, reply, *_ = winning_line(number)
    after = collection.problem(number).position.fill(first)
    weaker = next(bucket for bucket in trying.proofs(after) if bucket != reply)
    answer = player.send(number, [first, weaker])
    assert (answer.counted, answer.first_try) == (False, FirstTry("going", ()))


def test_another_days_problem_stores_nothing(house, visitor, number):
    other = number % collection.count() + 1
    assert visitor.send(other, winning_line(other)).first_try is None
    assert house.sql("SELECT id FROM puzzlers") == []


def test_without_the_engine_only_flut_is_refused(house, clock, player, monkeypatch):
    player.begin()
    clock.advance(days=1)
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    monkeypatch.setattr(kernel, "_compiled", kernel._compiled.__wrapped__)
    monkeypatch.setattr(kernel, "_per_thread", threading.local())
    trying._proofs.cache_clear()
    with refused("no_engine"):
        player.begin()
    with refused("no_engine"):
        player.send(player.today().flut.problem, [], give_up=True)
    today = player.score(20).today()
    assert (today.flut.available, today.flut.state, today.unfinished) == (False, "new", [])
    assert (today.conflux.state, today.streak) == ("solved", 1)


def test_the_line_to_share_is_sentences_that_give_nothing_away(clock, player):
    player.begin()
    opened = player.today()
    assert (opened.share, opened.flut.state, opened.flut.moved) == (None, "going", False)
    player.solve()
    assert player.today().flut.moved
    assert player.today().share == (
        "Tidehall’s puzzles of 5 January 2027. I solved the Flut! puzzle, level 1 of 5."
    )
    clock.advance(days=1)
    player.give_up()
    player.score(24)
    assert player.today(url="https://club.example/games").share == (
        "Tidehall’s puzzles of 6 January 2027. The Flut! puzzle, level 2 of 5, beat me. "
        "I solved CONFLUX with a score of 24 (lower is better). My streak is 2 days. "
        "Play at https://club.example/games/today"
    )
    german = player.today(language="de").share
    assert german.startswith("Die Tidehall-Rätsel vom 6. Januar 2027. ")
    assert german.endswith(" Ich spiele seit 2 Tagen in Folge.")


def test_a_try_is_finished_when_the_houses_reply_ends_the_game(house, clock, player):
    for _ in range(365):
        number = collection.number_of_the_day(clock.now.date())
        position, line = collection.problem(number).position, winning_line(number)
        if reduce(flut.Game.fill, line[:-1], position).turn != position.turn:
            break
        clock.advance(days=1)
    answer = player.send(number, line[:-1])
    assert (answer.state, answer.replies) == ("solved", (line[-1],))
    assert (player.today().flut.state, house.faults()) == ("solved", [])
