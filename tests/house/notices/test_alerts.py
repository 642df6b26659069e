"""What reaches a player on any screen, and who is told that a daily game has ended."""

import pytest

from tests.direct import BOT, DAILY_FLUT, FLUT, HOST
from tidehall.house import personal_data
from tidehall.house.admin import moderation
from tidehall.house.games import rematch, seating
from tidehall.house.notices import alerts, endings


def told(person):
    return [(each.kind, each.game_id) for each in person.house.read(alerts.of_account, person.id)]


def test_a_live_game_online_is_an_alert_while_it_waits_and_runs(ada, bo):
    ada.start(FLUT, HOST, BOT), ada.open(DAILY_FLUT, bo)
    game = ada.open(FLUT)
    assert told(ada) == [("waiting", game.id)]
    bo.join(game)
    assert told(ada) == told(bo) == [("playing", game.id)]
    bo.resign(game)
    assert told(ada) == told(bo) == []


def test_a_rematch_offer_is_an_alert_until_it_is_answered_or_withdrawn(house, ada, bo):
    game = ada.resign(ada.open(FLUT, bo))
    for leaver in (ada, bo):
        offer = ada.act(rematch.ask, game)
        (alert,) = house.read(alerts.of_account, bo.id)
        assert (alert.others, alert.follows) == (("Ada",), game.id)
        assert (told(bo), told(ada)) == ([("offer", offer.id)], [])
        leaver.act(seating.leave, offer)
        assert told(ada) == told(bo) == []


@pytest.mark.both_databases
def test_both_are_told_of_a_daily_game_that_one_has_lost_by_absence(house, ada, bo):
    game = ada.open(DAILY_FLUT, bo)
    house.after(days=7)
    ada.fill(game, "a1")
    house.after(days=7)
    assert (told(ada), told(bo)) == ([("won", game.id)], [("timed_out", game.id)])
    for _ in range(2):
        bo.write(endings.mark_seen, game.id)
    assert (told(ada), told(bo)) == ([("won", game.id)], [])


def test_a_player_who_runs_out_is_told_although_the_game_goes_on(house, ada, bo, cy):
    game = ada.open(DAILY_FLUT, bo, cy)
    house.after(days=7)
    ada.fill(game, "a1"), bo.fill(game, "e5")
    house.after(days=7)
    assert [told(each) for each in (ada, bo, cy)] == [[], [], [("timed_out", game.id)]]


def test_whoever_ends_a_daily_game_is_not_told_of_it(ada, bo, cy):
    game = ada.open(DAILY_FLUT, bo, cy)
    cy.resign(game), bo.resign(game)
    assert [told(each) for each in (ada, bo, cy)] == [[("won", game.id)], [], [("over", game.id)]]


def test_players_are_told_of_a_table_that_did_not_fill_or_was_voided(house, ada, bo):
    ada.act(seating.leave, ada.open(DAILY_FLUT))
    voided, unfilled = ada.open(DAILY_FLUT, bo), ada.open(DAILY_FLUT)
    house.write(moderation.void, voided.id)
    house.after(days=14)
    assert told(ada) == [("called_off", unfilled.id), ("called_off", voided.id)]


@pytest.mark.both_databases
def test_a_deleted_account_keeps_no_alerts(house, ada, bo):
    ada.resign(ada.open(DAILY_FLUT, bo))
    game = ada.open(DAILY_FLUT, bo)
    bo.write(personal_data.erase)
    assert (told(ada), told(bo)) == ([("won", game.id)], [])
