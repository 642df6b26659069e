"""Visitors without a name, taking one, and what is kept of whom."""

from datetime import timedelta

import pytest

from tests.direct import ADDRESS, refused
from tests.house.today.playing import Puzzler, winning_line
from tidehall.house import personal_data, rate_limits
from tidehall.house.accounts import party_guests
from tidehall.house.today import adopting, puzzlers
from tidehall.house.today.puzzlers import Who


def states(someone, day=None):
    today = someone.today(day)
    return today.flut.state, today.conflux.score


def test_a_new_account_takes_over_a_visitors_streak_and_place(house, clock, ada, player, visitor):
    visitor.solve()
    clock.advance(days=1)
    visitor.score(20).begin()
    assert visitor.results().conflux.finished == 0
    for _ in range(2):
        ada.write(adopting.adopt, visitor.who.key)
    assert (states(player), player.today().streak) == (("going", 20), 2)
    assert [(each.name, each.yours) for each in player.results().conflux.best] == [("Ada", True)]
    assert (states(visitor), visitor.today().streak) == (("new", None), 0)

    clock.advance(weeks=100)
    house.run(puzzlers.forget_visitors(house.core))
    assert player.today().best_streak == 2
    assert house.faults() == []


@pytest.mark.both_databases
def test_signing_in_adds_a_visitors_days_but_replaces_no_try(house, clock, ada, player, visitor):
    player.score(30)
    clock.advance(days=1)
    visitor.score(26)
    clock.advance(days=1)
    # She has only opened the problem on her own machine.
    player.score(40).begin()
    visitor.score(10).solve()
    ada.write(adopting.adopt, visitor.who.key)
    assert (states(player), player.today().streak) == (("solved", 40), 3)
    assert states(player, player.today().date - timedelta(days=1)) == ("new", 26)
    assert len(house.sql("SELECT id FROM puzzlers")) == 1
    assert house.faults() == []


def test_a_try_that_the_account_has_made_a_move_in_stays(ada, player, visitor):
    number = visitor.begin().number
    visitor.give_up()
    made = player.send(number, winning_line(number)[:1]).first_try
    ada.write(adopting.adopt, visitor.who.key)
    assert (player.begin().state, player.begin().moves) == (made.state, made.moves)


@pytest.mark.both_databases
def test_visitors_are_forgotten_some_weeks_after_they_last_played(house, clock, player, visitor):
    player.score(20)
    visitor.score(20)
    for _ in range(puzzlers.FORGOTTEN_IN_A_STEP + 1):
        house.write(puzzlers.ensure, Who(key=puzzlers.new_key()), ADDRESS)
    returning = Puzzler(house).score(20)
    clock.advance(weeks=7)
    returning.begin()
    clock.advance(weeks=1)
    house.run(puzzlers.forget_visitors(house.core))
    assert [each.today().best_streak for each in (player, visitor, returning)] == [1, 0, 1]
    assert len(house.sql("SELECT id FROM puzzlers")) == 2
    assert visitor.solve().counted
    assert house.faults() == []


def test_past_an_addresss_limit_new_visitors_are_answered_but_not_stored(house, player, visitor):
    number = visitor.begin().number
    limit = rate_limits.NAMELESS_PUZZLERS
    house.core.rate_limits.spend(limit, ADDRESS, limit.count - 1)
    with refused("too_many"):
        Puzzler(house).begin()
    answer = Puzzler(house).send(number, winning_line(number))
    assert (answer.state, answer.counted) == ("solved", False)
    assert visitor.solve().counted
    assert player.solve().counted


def test_a_partys_guest_begins_no_puzzle(house):
    guest, _ = house.write(party_guests.add, "Al", ADDRESS)
    with refused("forbidden"):
        house.write(puzzlers.ensure, Who(guest), ADDRESS)


def test_tries_are_exported_and_erased_with_the_account(house, ada, bo, player):
    number = player.score(20).begin().number
    player.solve()
    exported = ada.export()["daily_puzzles"]
    conflux, flut = exported["tries"]
    assert (exported["streak"], conflux["day"], conflux["score"]) == (1, "2027-01-05", 20)
    assert (flut["problem"], flut["moves"]) == (number, winning_line(number))
    assert bo.export()["daily_puzzles"] == {"streak": 0, "best_streak": 0, "tries": []}

    ada.write(personal_data.erase)
    with refused("banned"):
        player.begin()
    assert house.sql("SELECT id FROM puzzlers") == house.sql("SELECT day FROM daily_tries") == []


def test_verify_finds_what_does_not_follow_from_the_tries(house, player):
    player.score(20).solve()
    expected = []
    for damage, fault in (
        ("puzzlers SET best_streak = 9", "puzzler 1: their streak"),
        ("daily_tries SET picks = 2 WHERE kind = 'conflux'", "puzzler 1: their conflux try"),
        ("daily_tries SET moves = '[]' WHERE kind = 'flut'", "puzzler 1: their flut try"),
        ("daily_counts SET players = 2", "the puzzles of 2027-01-05"),
    ):
        house.sql(f"UPDATE {damage}")
        expected.append(fault)
        assert all(
            each.startswith(fault) for each, fault in zip(house.faults(), expected, strict=True)
        )
    house.sql("UPDATE daily_tries SET moves = '7'")
    assert "puzzler 1: their tries cannot be read" in house.faults()
