"""Which games are rated, and what each seat of a game shows."""

from tests.direct import BOT, CONFLUX, FLUT, HOST, OPEN, SMALL_FLUT
from tests.house.parties.room import Room
from tests.house.players.playing import beats, begun, listed, page_of
from tidehall.house import personal_data
from tidehall.house.admin import moderation
from tidehall.house.games import seating
from tidehall.house.games.outcomes import WinsAndLosses
from tidehall.house.games.players import Player
from tidehall.house.parties import hosting
from tidehall.house.players import of_a_game
from tidehall.house.players.of_a_game import GameRatings, SeatRating


def why_not(house, game):
    return house.read(of_a_game.read, game.id).why_not


def names_in(house, game):
    return [each.name for each in house.read(of_a_game.read, game.id).players]


def test_a_game_shows_the_present_ratings_and_then_those_before_it_with_the_change(house, ada, bo):
    beats(ada, bo)
    waiting, game = ada.open(CONFLUX), begun(ada, bo)
    newcomer = [SeatRating("Ada", 1500, True), SeatRating()]
    assert house.read(of_a_game.read, waiting.id) == GameRatings(True, None, newcomer)
    running = [SeatRating("Ada", 1530, True), SeatRating("Bo", 1470, True)]
    assert house.read(of_a_game.read, game.id) == GameRatings(True, None, running)
    ada.resign(game)
    ada.write(personal_data.erase)
    over = [SeatRating(), SeatRating("Bo", 1470, True, 35, provisional_after=True)]
    assert house.read(of_a_game.read, game.id) == GameRatings(True, None, over, someone_left=True)
    assert listed(house) == [(1, "Bo", 1505)]


def test_running_out_of_time_after_two_fillings_is_a_rated_loss(house, ada, bo):
    begun(ada, bo)
    house.after(hours=1)
    assert listed(house) == [(1, "Bo", 1530), (2, "Ada", 1470)]


def test_two_picks_each_make_a_game_of_conflux_rated(house, ada, bo):
    game = ada.open(CONFLUX, bo)
    miss = house.squares(game, "take")[0], house.squares(game, "half")[0]
    for player in (ada, bo) if game.legal else (bo, ada):
        player.pick(game, *miss)
    bo.resign(game)
    ratings = page_of(ada).ratings
    assert (ratings["conflux"].rating, ratings["flut"].rating) == (1530, 1500)


def test_games_between_people_that_are_not_rated_say_why_and_are_on_the_record(house, ada, bo, cy):
    assert why_not(house, beats(ada, bo, fillings=1)) == "too_short"
    assert why_not(house, beats(ada, bo, rated=False)) == "unrated"
    assert why_not(house, cy.resign(ada.open(FLUT, bo, cy))) == "too_short", "while it runs"
    assert why_not(house, ada.act(seating.leave, ada.open(FLUT))) == "called_off"
    house.write(moderation.void, (voided := beats(ada, bo)).id)
    assert why_not(house, voided) == "voided"
    assert (listed(house), page_of(ada).records["flut"]) == ([], WinsAndLosses(2, 0, 0))


def test_bots_shared_screens_and_parties_count_for_nobody(house, ada, bo, robby):
    with_a_program = beats(ada, robby)
    shared = bo.join(ada.start(SMALL_FLUT, HOST, "Kim", OPEN))
    house.fill_to_the_end(shared, ada, bo)
    local = ada.start(FLUT, "Kim", "Ada", BOT)
    challenge = ada.start(FLUT, HOST, Player("invited", "Robby"))
    for game, names in (
        (with_a_program, ["Ada", "Robby"]),
        (shared, ["Ada", None, "Bo"]),
        (local, [None, "Ada", None]),
        (challenge, ["Ada", None]),
    ):
        assert (why_not(house, game), names_in(house, game)) == ("not_between_people", names)

    room = Room(bo, "Di Ed", options=SMALL_FLUT)
    room.as_host(hosting.start_next)
    house.fill_to_the_end(game := room.game, room["Di"], room["Ed"])
    assert (why_not(house, game), names_in(house, game)) == ("party", [None, None])
    assert house.sql("SELECT * FROM appearances") == house.sql("SELECT * FROM rating_changes") == []
    assert house.faults() == []
