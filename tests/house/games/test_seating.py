"""Taking and leaving the seats of a game that waits."""

from tests.direct import BOT, DAILY_FLUT, FLUT, HOST, OPEN, names, refused
from tidehall.house.games import seating


def test_a_full_table_takes_nobody_else(ada, cy):
    game = ada.start(FLUT, "Ada", "Bo")
    with refused("table_full"):
        cy.join(game)


def test_joining_twice_takes_one_seat(ada, bo):
    game = ada.open(FLUT, seats=3)
    assert bo.join(game) == bo.join(game)


def test_one_may_leave_until_the_table_is_full(ada, bo):
    game, full = ada.open(DAILY_FLUT, bo, seats=3), ada.open(DAILY_FLUT, bo)
    assert names(ada.act(seating.leave, game)) == [None, "Bo", None]
    with refused("forbidden"):
        ada.act(seating.leave, game)
    assert bo.act(seating.leave, game).status == "discarded"
    with refused("not_waiting"):
        ada.act(seating.leave, full)


def test_bots_fill_the_seats_only_for_someone_alone_and_free_the_table(ada, bo):
    shared = ada.open(FLUT, bo, seats=3)
    with refused("not_alone"):
        ada.act(seating.add_bots, shared)
    game = ada.act(seating.add_bots, ada.open(DAILY_FLUT, seats=3), "hard")
    assert ([player.bot for player in game.players], game.table) == ([None, "hard", "hard"], None)


def test_a_bot_gives_its_name_up_to_a_person_who_joins(house, ada):
    game = house.guest("Pebble").join(ada.start(FLUT, HOST, BOT, OPEN))
    assert names(game) == ["Ada", "Marlin", "Pebble"]
