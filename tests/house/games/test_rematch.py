import pytest

from tests.direct import BOT, CONFLUX, DAILY_FLUT, FLUT, HOST, OPEN, SMALL_FLUT, names, refused
from tidehall.house import personal_data
from tidehall.house.games import lists, local_games, rematch, seating
from tidehall.house.live.presence import Visitors
from tidehall.house.notices import alerts


def test_a_rematch_rotates_the_seats_and_is_made_once(house, ada):
    game = house.fill_to_the_end(ada.start(SMALL_FLUT, "Ada", "Bo", "Cy"), ada)
    once, again = (ada.act(rematch.ask, game) for _ in range(2))
    assert once == again
    assert (names(once), once.width, once.seq) == (["Bo", "Cy", "Ada"], 3, 0)


def test_a_rematch_is_offered_to_the_same_players_only(ada, bo, cy):
    game = ada.resign(ada.open(FLUT, bo))
    with refused("forbidden"):
        cy.act(rematch.ask, game)
    offer = ada.act(rematch.ask, game)
    with refused("table_full"):
        cy.join(offer)
    with refused("not_alone"):
        ada.act(seating.add_bots, offer)
    accepted = bo.act(rematch.ask, game)
    assert (accepted.id, accepted.status, names(accepted)) == (offer.id, "running", ["Bo", "Ada"])


def test_a_daily_rematch_waits_at_a_free_table_for_players_who_are_away(house, ada, bo, cy):
    game = ada.open(DAILY_FLUT, bo)
    with refused("not_over"):
        ada.act(rematch.ask, game)
    ada.resign(game), cy.open(DAILY_FLUT)
    offer = ada.act(rematch.ask, game)
    assert (offer.table, offer.by_name, offer.by_invitation) == (2, True, True)
    house.after(days=3)
    assert house.read(alerts.of_account, bo.id)[0].kind == "offer"
    assert bo.act(rematch.ask, game).status == "running"


def test_one_refusal_calls_a_rematch_off_and_those_who_wait_for_days_are_told(house, ada, bo, cy):
    game = bo.resign(ada.resign(ada.open(DAILY_FLUT, bo, cy)))
    offer = bo.join(ada.act(rematch.ask, game))
    assert cy.act(seating.leave, offer).called_off == "declined"
    for each in (ada, bo):
        told = house.read(alerts.of_account, each.id)
        assert ("declined", ("Cy",)) in [(alert.kind, alert.declined) for alert in told]


def test_a_rematch_gives_a_shared_screen_all_its_seats_back(house, ada, bo):
    game = bo.join(ada.start(FLUT, HOST, "Kid", OPEN))
    ada.resign(ada.resign(game, seat=0), seat=1)
    bo.act(rematch.ask, game)
    assert house.read(lists.lobby, "waiting", 0, 10) == []
    assert names(ada.act(rematch.ask, game)) == ["Kid", "Bo", "Ada"]


def test_a_bot_keeps_its_seat_in_a_rematch_online(ada, bo):
    game = bo.resign(ada.resign(bo.join(ada.start(FLUT, HOST, OPEN, BOT))))
    assert names(bo.act(rematch.ask, game)) == ["Bo", "Guppy", None]


def test_nobody_is_left_waiting_for_a_rematch_with_a_deleted_account(ada, bo):
    game = bo.resign(ada.open(CONFLUX, bo))
    offer = ada.act(rematch.ask, game)
    bo.write(personal_data.erase)
    assert ada.show(offer).status == "discarded"
    with refused("not_offered"):
        ada.act(rematch.ask, game)


def test_a_rematch_after_a_discarded_or_finished_one_is_a_new_game(ada):
    game = ada.resign(ada.start(FLUT, "Ada", "Al"))
    discarded = ada.act(local_games.discard, ada.act(rematch.ask, game))
    finished = ada.resign(ada.act(rematch.ask, game))
    third, again = (ada.act(rematch.ask, each) for each in (game, finished))
    assert len({game.id, discarded.id, finished.id, third.id}) == 4
    assert (third, third.status, names(third)) == (again, "running", ["Ada", "Al"])


def test_two_who_ask_on_different_games_of_their_series_meet(ada, bo):
    first = ada.resign(ada.open(FLUT, bo))
    ada.act(rematch.ask, first)
    second = bo.resign(bo.act(rematch.ask, first))
    offer, accepted = ada.act(rematch.ask, first), bo.act(rematch.ask, second)
    assert (accepted.id, accepted.status) == (offer.id, "running")


@pytest.mark.both_databases
def test_an_offer_by_someone_who_has_left_is_turned_round_instead_of_started(house, ada, bo):
    game = bo.resign(ada.resign(bo.join(ada.start(FLUT, HOST, OPEN, BOT))))
    ada.act(rematch.ask, game)
    house.after(minutes=25)
    offer = bo.act(rematch.ask, game)
    assert (offer.status, names(offer)) == ("waiting", ["Bo", "Guppy", None])
    assert [each.kind for each in house.read(alerts.of_account, ada.id)] == ["offer"]
    assert names(ada.act(rematch.ask, game)) == ["Bo", "Guppy", "Ada"]


def test_an_old_offer_holds_while_its_maker_is_there_or_is_a_program(house, ada, bo, robby):
    games = [bo.resign(each.open(FLUT, bo)) for each in (ada, robby)]
    ada.act(rematch.ask, games[0]), robby.act(rematch.ask, games[1])
    with house.core.parts[Visitors].connected(ada.id):
        house.after(minutes=25)
        assert [bo.act(rematch.ask, each).status for each in games] == ["running"] * 2
