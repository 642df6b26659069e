"""What is suggested for an occasion, and how long it is said to take."""

from dataclasses import replace
from datetime import date, timedelta
from statistics import mean

import pytest

from tests.tournaments import Tournament
from tidehall import flut
from tidehall.arena import matches
from tidehall.bots.flut import kernel, weights
from tidehall.house.conflux.lengths import LENGTH as CONFLUX
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.flut.lengths import TOURNAMENT_BOARDS, length_of
from tidehall.house.games.lengths import Length
from tidehall.house.tournaments import estimating, setting_up, suggesting
from tidehall.house.tournaments.suggesting import Asked
from tidehall.house.tournaments.tournament import PLAYERS

BOARDS = {each: length_of(each) for each in TOURNAMENT_BOARDS}
EVENING, DAILY, LIVE = ("evening", "live"), ("season", "daily"), ("season", "live")
# Ten minutes when live, and twenty days for two.
PLAIN = Length(moves=40, spread=0, showing_seconds=1, thinking_seconds=14)


def asked(kind, players, move_seconds=120, **chosen):
    occasion, pace = kind
    return Asked(occasion=occasion, pace=pace, players=players, move_seconds=move_seconds, **chosen)


def takes(kind, players, length=PLAIN, **chosen):
    return estimating.duration(suggesting.outline(asked(kind, players, **chosen), length), length)


def cautions(kind, players, length=PLAIN, **chosen):
    return estimating.cautions(suggesting.outline(asked(kind, players, **chosen), length), length)


@pytest.mark.parametrize(
    ("kind", "players", "suggested"),
    [
        (EVENING, 4, ("league", 6, 6, 7)),
        (EVENING, 8, ("league", 7, 5, 7)),
        (EVENING, 9, ("swiss", 5, 6, 7)),
        (EVENING, 64, ("swiss", 7, 5, 7)),
        (DAILY, 8, ("league", 14, 5, 7)),
        (DAILY, 16, ("league", 15, 5, 7)),
        (DAILY, 17, ("swiss", 6, 4, 21)),
        (LIVE, 12, ("league", 11, 7, 7)),
    ],
)
def test_few_players_get_a_league_and_many_a_swiss(kind, players, suggested):
    board = suggesting.game(asked(kind, players), BOARDS, 120)
    outline = suggesting.outline(asked(kind, players), BOARDS[board])
    assert (outline.format, outline.rounds, board.width, outline.round_days) == suggested


@pytest.mark.parametrize("kind", [EVENING, DAILY, LIVE])
def test_no_suggestion_is_unwise(kind):
    for players in PLAYERS:
        board = suggesting.game(asked(kind, players), BOARDS, 120)
        assert cautions(kind, players, BOARDS[board]) == ()
        assert kind == DAILY or cautions(kind, players, CONFLUX) == ()


def test_choosing_more_rounds_or_a_longer_clock_leaves_the_board_alone():
    longer = asked(EVENING, 12, move_seconds=600, rounds=11)
    assert suggesting.game(longer, BOARDS, 120) == suggesting.game(asked(EVENING, 12), BOARDS, 120)


def test_a_league_has_its_own_rounds_and_seats_and_larger_tables_need_a_swiss():
    league = suggesting.outline(asked(EVENING, 5, format="league", rounds=2, seats=4), PLAIN)
    assert (league.rounds, league.seats) == (5, 2)
    assert suggesting.outline(asked(EVENING, 5, seats=3), PLAIN).format == "swiss"


def test_the_days_for_a_round_are_never_more_than_the_house_takes():
    huge = length_of(FlutOptions(11, 11, "diagonal"))
    assert suggesting.outline(asked(DAILY, 64), huge).round_days in setting_up.ROUND_DAYS


def test_a_season_begins_on_a_monday_at_least_four_days_away():
    thursday = date(2027, 1, 7)
    assert suggesting.first_day(thursday) == date(2027, 1, 11)
    assert suggesting.first_day(thursday + timedelta(days=1)) == date(2027, 1, 18)


def test_an_evening_is_its_games_with_the_breaks_between_them():
    # One table: six rounds of ten and a half minutes, and five breaks.
    assert takes(EVENING, 3, break_seconds=600).minutes == 115
    assert takes(EVENING, 3).game_minutes == 10


def test_a_round_waits_for_the_slowest_of_its_games():
    minutes = [takes(EVENING, n, format="swiss", rounds=10).minutes for n in (3, 8, 64)]
    assert minutes == [115, 135, 160]


def test_a_clock_four_times_as_long_doubles_the_time_for_a_move():
    seconds = [takes(EVENING, 8, move_seconds=each).seconds_a_move for each in (30, 120, 480)]
    assert seconds == [7, 14, 28]


def test_the_rounds_of_a_daily_league_overlap_and_those_of_a_swiss_do_not():
    league = takes(DAILY, 3, format="league", legs=2, round_days=7)
    swiss = takes(DAILY, 3, format="swiss", rounds=6, round_days=7)
    assert (league.days, league.games_at_once) == (5 * 7 + 20, 3)
    assert (swiss.days, swiss.games_at_once) == (5 * 19 + 20, 1)
    assert takes(DAILY, 3, format="swiss", rounds=6, round_days=30).days == 5 * 30 + 20


def test_a_live_season_ends_on_the_last_day_that_the_house_gives_its_last_round(house):
    cup = Tournament.started(house, 4, format="league", round_days=10)
    last_day = cup.view().coming[-1].first_day + timedelta(days=9)
    assert takes(LIVE, 4, legs=1, round_days=10).days == (last_day - cup.view().today).days + 1


@pytest.mark.parametrize(
    ("kind", "players", "chosen", "expected"),
    [
        (EVENING, 6, {"rounds": 5}, ()),
        (EVENING, 6, {"rounds": 6}, ("repeats",)),
        (EVENING, 5, {"rounds": 5}, ()),
        (EVENING, 9, {"rounds": 4, "seats": 3}, ()),
        (EVENING, 9, {"rounds": 5, "seats": 3}, ("repeats",)),
        (EVENING, 8, {"rounds": 2, "seats": 4}, ("repeats",)),
        (EVENING, 8, {"rounds": 3}, ()),
        (EVENING, 9, {"rounds": 3}, ("too_few_rounds",)),
        (EVENING, 20, {"format": "league"}, ("long_evening",)),
        (LIVE, 64, {"format": "league"}, ("long_season",)),
        (DAILY, 8, {"format": "league", "round_days": 2}, ("many_at_once",)),
        (DAILY, 8, {"round_days": 7}, ("rounds_wait",)),
    ],
)
def test_what_is_unwise_gets_a_caution(kind, players, chosen, expected):
    assert cautions(kind, players, **{"format": "swiss"} | chosen) == expected


def test_a_forced_win_matters_only_to_two_who_take_turns():
    solved = replace(PLAIN, first_player_wins=True)
    assert cautions(EVENING, 9, solved) == ("first_player_wins",)
    assert cautions(EVENING, 9, solved, seats=3) == cautions(DAILY, 9, solved) == ()
    sizes = [(3, 3), (4, 3), (3, 4), (4, 4), (5, 3)]
    known = [length_of(FlutOptions(*size)).first_player_wins for size in sizes]
    assert known == [True, True, True, False, False]


@pytest.mark.parametrize("direction", ["normal", "diagonal"])
@pytest.mark.parametrize("borders", [True, False])
def test_the_first_player_does_win_on_the_smallest_board(direction, borders):
    start = kernel.Position.of(flut.Game(3, 3, direction=direction, borders=borders), 0)
    verdict = kernel.search(start, dict.fromkeys(range(9), 0), kernel.Effort(weights.plain()))
    assert (verdict.certain, verdict.decided, verdict.lead > 0) == (True, True, True)
    assert length_of(FlutOptions(3, 3, direction, borders)).first_player_wins


@pytest.mark.parametrize(
    ("level", "start", "length"),
    [
        ("medium", matches.flut_boards(2, [(5, 5)], ["normal"], [True]), length_of(FlutOptions())),
        (
            "medium",
            matches.flut_boards(2, [(5, 5)], ["normal"], [False]),
            length_of(FlutOptions(borders=False)),
        ),
        ("beginner", matches.conflux_deals, CONFLUX),
    ],
    ids=["borders", "no borders", "conflux"],
)
def test_bots_make_about_as_many_moves_as_the_estimate_takes(level, start, length):
    played = matches.run(matches.Match((level, level), start, games=8, seconds=60))
    moves = mean(len(each.played.record.moves) for each in played)
    assert moves == pytest.approx(length.moves, rel=0.1)
