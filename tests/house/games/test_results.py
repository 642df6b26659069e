"""The place, score and time that a finished game stores for each seat."""

import pytest

from tests.direct import BOT, CONFLUX, FLUT, HOST, OPEN, SMALL_DAILY_FLUT, SMALL_FLUT
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.games import local_games


def stored(house, *columns):
    rows = house.sql(f"SELECT {', '.join(columns)} FROM results ORDER BY game_number, seat")
    return [row if len(columns) > 1 else row[0] for row in rows]


@pytest.mark.parametrize(
    ("buckets", "places", "points", "losers"),
    [
        ("c2 a1 a2 c2 a1 b2 c2 a1 b3 b2", [1, 2, 3], [7, 1, -1], [2]),
        ("b1 b2 a3 c3 b2 b3 b1 c2 b3 b1", [1, 2, 2], [7, -1, -1], [1, 2]),
        ("c1 c2 b2 a1 a3 b2 c3 b3 b2 c1 a3 a2 c1 a3 b1", [1, 1, 3], [6, 6, 0], [2]),
        ("a3 c2 c1 b2 a1 c1 b2 a1 c1 a3 b3 c2 a3 a1 c3", [1, 1, 1], [4, 4, 4], []),
    ],
    ids=["all apart", "two last", "two first", "all level"],
)
def test_seats_are_placed_by_full_buckets_and_level_ones_share_a_place(
    house, ada, buckets, places, points, losers
):
    ada.fill(ada.start(SMALL_FLUT, "Ada", "Bo", "Cy"), *buckets.split())
    assert stored(house, "place", "score", "won", "lost") == [
        (places[seat], points[seat], places[seat] == 1, seat in losers) for seat in range(3)
    ]


def test_a_draw_in_conflux_is_first_place_for_both_and_a_win_for_neither(house, ada):
    game = ada.start(CONFLUX, "Ada", "Bo")
    miss = house.squares(game, "take")[0], house.squares(game, "half")[0]
    ada.pick(game, *house.squares(game, "900"), *house.squares(game, "200"), *miss)
    ada.move(ada.pick(game, *house.squares(game, "100")), "solve")
    ada.move(game, "guess", text=house.deal(game).phrase)
    assert stored(house, "place", "score", "won", "lost") == [(1, 1100, False, False)] * 2


def test_whoever_resigns_is_last_even_with_the_most_money(house, ada):
    game = ada.start(CONFLUX, "Ada", "Bo")
    (richer,) = ada.pick(game, *house.squares(game, "900")).due
    ada.resign(game, seat=richer)
    places = stored(house, "place", "score", "lost")
    assert (places[richer], places[1 - richer]) == ((2, 900, True), (1, 0, False))


def test_all_who_resign_share_the_last_place_and_get_it_only_at_the_end(house, ada):
    game = ada.start(FLUT, "Ada", "Bo", "Cy")
    ada.resign(ada.fill(game, *["a1", "c3", "e5"] * 2, "a1"), seat=0)
    assert stored(house, "place") == []
    ada.resign(game, seat=2)
    assert stored(house, "place", "lost") == [(2, True), (1, False), (2, True)]


def test_whoever_runs_out_of_time_is_last_as_of_the_time_out(house, clock, ada, bo):
    game = ada.fill(ada.open(FLUT, bo), "a1")
    house.after(minutes=2, seconds=1)
    assert [(each.place, each.lost, each.ended_at) for each in house.load(game).results] == [
        (1, False, clock.now),
        (2, True, clock.now),
    ]


def test_a_discarded_game_has_no_results(house, ada):
    ada.act(local_games.discard, ada.fill(ada.start(FLUT, "Ada", "Bo"), "a1"))
    assert stored(house, "place") == []


@pytest.mark.both_databases
def test_taking_the_end_back_removes_the_results_and_the_next_end_stores_its_own(house, clock, ada):
    game = ada.act(hint_and_undo.undo, ada.fill(ada.start(FLUT, "Ada", "Bo"), "a1"))
    ada.resign(game, seat=0)
    assert stored(house, "place", "ledger") == [(2, None), (1, None)]
    ada.act(hint_and_undo.undo, game)
    assert (stored(house, "place"), house.faults()) == ([], [])
    clock.advance(hours=1)
    ada.resign(game, seat=1)
    assert stored(house, "place") == [1, 2]
    assert (house.load(game).ended_at, house.faults()) == (clock.now, [])


@pytest.mark.parametrize(("fillings", "rated"), [(3, False), (4, True)])
def test_a_game_is_rated_once_every_seat_has_filled_twice(house, ada, bo, fillings, rated):
    game = ada.open(FLUT, bo)
    for player, bucket in ([(ada, "a1"), (bo, "e5")] * 2)[:fillings]:
        player.fill(game, bucket)
    bo.resign(game)
    assert stored(house, "rated") == [rated] * 2


def test_a_game_with_a_bot_is_unrated_and_counts_in_each_accounts_own_ledger(house, ada, bo):
    house.fill_to_the_end(bo.join(ada.start(SMALL_FLUT, HOST, OPEN, BOT)), ada, bo)
    assert stored(house, "ledger", "rated") == [(each.ledger, False) for each in (ada, bo, ada)]


def test_a_daily_game_between_people_counts_in_the_daily_ledger(house, ada, bo):
    house.fill_to_the_end(ada.open(SMALL_DAILY_FLUT, bo), ada, bo)
    assert stored(house, "ledger", "rated") == [("daily", True)] * 2
