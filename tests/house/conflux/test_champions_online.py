"""Reigns between accounts, which make the house's top ten."""

import pytest

from tests.direct import BOT, CONFLUX, OPEN, refused
from tidehall.house.conflux import champions, winner_continues
from tidehall.house.games import lists, rematch, seating


@pytest.fixture
def won_by_ada(ada, bo):
    return ada.beat(ada.open(CONFLUX, bo), bo)


def top_ten(house, ledger="live"):
    return [(each.name, each.wins, each.reigning) for each in house.read(champions.top_ten, ledger)]


def test_the_winner_continues_against_the_next_challenger(house, ada, bo, cy, won_by_ada):
    with refused("forbidden"):
        bo.act(winner_continues.against, won_by_ada, OPEN)
    with refused("bad_request"):
        ada.act(winner_continues.against, won_by_ada, BOT)
    defence = ada.act(winner_continues.against, won_by_ada, OPEN)
    assert [game.id for game in house.read(lists.lobby, "waiting", 0, 10)] == [defence.id]
    cy.resign(cy.join(defence))
    assert (top_ten(house), top_ten(house, ada.ledger)) == ([("Ada", 2, True)], [])


def test_declining_a_rematch_leaves_the_reign_and_accepting_defends_it(house, ada, bo, won_by_ada):
    assert ada.act(seating.leave, bo.act(rematch.ask, won_by_ada)).status == "discarded"
    assert ada.show(won_by_ada).may_continue
    bo.act(rematch.ask, won_by_ada)
    bo.resign(ada.act(rematch.ask, won_by_ada))
    assert top_ten(house) == [("Ada", 2, True)]


def test_a_champion_who_starts_another_game_online_ends_their_reign(house, ada, cy, won_by_ada):
    cy.open(CONFLUX, ada)
    assert top_ten(house) == [("Ada", 1, False)]
    assert not ada.show(won_by_ada).may_continue


def test_an_old_invitation_that_is_taken_up_does_not_spoil_a_defence(ada, bo, cy, won_by_ada):
    forgotten, defence = ada.open(CONFLUX), ada.act(winner_continues.against, won_by_ada, OPEN)
    cy.join(forgotten)
    assert bo.join(defence).champion.wins == 1


def test_a_resignation_before_any_money_is_won_enters_no_top_ten(house, ada, bo, cy):
    won = bo.resign(ada.open(CONFLUX, bo))
    assert top_ten(house) == []
    ada.beat(cy.join(ada.act(winner_continues.against, won, OPEN)), cy)
    assert (top_ten(house), house.faults()) == ([("Ada", 2, True)], [])


def test_after_two_wins_at_once_only_the_later_reigns(house, ada, bo, cy):
    first, second = ada.open(CONFLUX, bo), ada.open(CONFLUX, cy)
    ada.beat(first, bo)
    house.after(seconds=1)
    ada.beat(second, cy)
    assert top_ten(house) == [("Ada", 1, False), ("Ada", 1, True)]
    assert [ada.show(each).may_continue for each in (first, second)] == [False, True]


def test_a_win_beside_a_defence_does_not_end_the_reign_that_is_defended(house, ada, bo, cy):
    first, beside = ada.open(CONFLUX, bo), ada.open(CONFLUX, cy)
    defence = bo.join(ada.act(winner_continues.against, ada.beat(first, bo), OPEN))
    assert not ada.beat(beside, cy).may_continue
    ada.beat(defence, bo)
    assert (top_ten(house), house.faults()) == ([("Ada", 2, True), ("Ada", 1, False)], [])


def test_a_game_no_longer_offers_a_challenge_once_its_reign_has_moved_on(ada, bo, cy, won_by_ada):
    defence = cy.join(ada.act(winner_continues.against, won_by_ada, OPEN))
    cy.beat(defence, ada)
    assert not ada.show(won_by_ada).may_continue
    with refused("no_champion"):
        ada.act(winner_continues.against, won_by_ada, OPEN)
