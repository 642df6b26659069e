"""The tests' clock starts on Tuesday, 5 January 2027, at 21:00 in Berlin."""

from datetime import UTC, date, datetime

import pytest

from tests.direct import CONFLUX, SMALL_DAILY_FLUT, refused
from tests.tournaments import Tournament
from tidehall.house.games import gathering
from tidehall.house.tournaments import decisions, directing, setting_up, timetable


def january(day):
    return date(2027, 1, day)


def until(house, day, hour=0):
    """That hour in Berlin."""
    house.after(
        seconds=(datetime(2027, 1, day, tzinfo=UTC) - house.clock.now).total_seconds()
        + (hour - 1) * 3600
    )


def meet(cup, game):
    for name in game.players:
        cup.people[name].write(gathering.say_ready, game.id)


def test_it_starts_by_itself_at_midnight_of_its_first_day(house):
    league = Tournament.of(house, 4, SMALL_DAILY_FLUT, format="league", next_day=january(11))
    assert [each.first_day for each in league.view().coming] == [*map(january, (11, 18, 25))]
    until(house, 10, 23)
    assert league.view().status == "open"
    until(house, 11)
    (first,) = league.view().rounds
    assert (first.first_day, first.last_day) == (january(11), january(17))
    assert [house.load(game).terms.table for game in first.games] == [None, None]


def test_its_days_stay_the_same_for_a_process_in_another_time_zone(house):
    league = Tournament.started(house, 4, SMALL_DAILY_FLUT, format="league")
    house.restart(timezone="America/New_York")
    league.play_round()
    until(house, 12)
    assert league.view().round == 2


def test_with_too_few_on_its_first_day_it_starts_when_the_third_has_joined(house):
    league = Tournament.of(house, 2, SMALL_DAILY_FLUT, format="league", next_day=january(6))
    until(house, 9)
    league.join(house.guest("Zoe"))
    house.catch_up()
    assert (league.view().round, league.view().next_day) == (1, january(13))


def test_a_leagues_fixtures_are_known_and_begin_on_their_dates_whatever_still_runs(house):
    league = Tournament.started(house, 4, SMALL_DAILY_FLUT, format="league", round_days=2)
    fixtures = [each.tables for each in league.view().coming]
    for day in (7, 9, 11):
        until(house, day)
    view = league.view(league.people["Ada"])
    assert [tuple(game.numbers for game in each.games) for each in view.rounds[1:]] == fixtures
    assert [game.round for game in view.you.games] == [1, 2, 3]
    league.play_round()
    with refused("not_over"):
        league.do(directing.pair_next)
    for game in (*view.rounds[0].games, *view.rounds[1].games):
        league.win(game)
    assert league.view().winners == ("Ada",)


def test_a_swiss_waits_for_its_date_and_for_the_round_before(house):
    cup = Tournament.started(house, 4, SMALL_DAILY_FLUT, rounds=3, round_days=3)
    cup.play_round()
    until(house, 7, 23)
    assert cup.view().round == 1
    until(house, 8)
    until(house, 15)
    assert cup.view().round == 2
    cup.play_round()
    house.catch_up()
    assert cup.view().round == 3


@pytest.mark.parametrize(("begun", "following"), [(5, 19), (12, 19), (15, 19), (16, 26), (23, 33)])
def test_a_round_that_begins_early_or_late_keeps_the_weekday(begun, following):
    found = timetable.following_day(january(12), january(begun), 7)
    assert (found - january(1)).days + 1 == following


def test_a_house_that_was_off_for_weeks_pairs_one_round_and_not_all_that_it_missed(house):
    league = Tournament.started(house, 6, SMALL_DAILY_FLUT, format="league")
    house.clock.skip(days=22)
    house.restart()
    house.catch_up()
    assert (league.view().round, league.view().next_day) == (2, date(2027, 2, 2))


def test_a_live_game_that_is_not_played_by_the_last_day_scores_for_nobody(house):
    league = Tournament.started(house, 6, CONFLUX, format="league", occasion="season")
    played, late, unplayed = league.games()
    meet(league, played)
    league.win(played)
    until(house, 11, 23)
    house.after(minutes=59, seconds=50)
    meet(league, late)
    house.after(seconds=10)
    view = league.view()
    assert [game.state for game in view.rounds[0].games] == ["played", "running", "unplayed"]
    assert (view.round, sum(league.points().values())) == (2, 1)
    league.do(decisions.enter_result, unplayed.id, [1, 1])
    assert [league.points()[name] for name in unplayed.players] == [0.5, 0.5]


def test_the_last_rounds_last_day_ends_a_live_season(house):
    cup = Tournament.started(house, 4, occasion="season", rounds=1)
    cup.win(cup.game_of("Ada"))
    until(house, 11, 23)
    assert cup.view().status == "running"
    until(house, 12)
    assert cup.view().winners == ("Ada",)


def test_a_game_of_an_earlier_round_can_be_made_up(house):
    league = Tournament.started(house, 4, format="league", occasion="season")
    missed = league.game_of("Ada")
    until(house, 12)
    again = league.do(decisions.replay, missed.id).rounds[0].games[missed.table - 1]
    meet(league, again)
    league.win(again)
    assert league.points()["Ada"] == 1


def test_a_pause_or_a_new_date_moves_all_the_rounds_to_come(house):
    league = Tournament.started(house, 4, format="league", occasion="season")
    league.do(directing.set_paused, paused=True)
    until(house, 15)
    assert [house.load(game).timing.paused_at for game in league.games()] == [None, None]
    assert league.do(directing.set_paused, paused=False).next_day == january(21)
    view = league.do(setting_up.change, {"next_day": january(20), "round_days": 3})
    assert [each.first_day for each in view.coming] == [january(20), january(23)]
    assert view.rounds[0].last_day == january(19)
    for day in (None, january(14)):
        with refused("bad_request"):
            league.do(setting_up.change, {"next_day": day})
    until(house, 20)
    assert league.view().round == 2


def test_a_date_that_is_set_during_a_pause_is_not_moved_by_the_days_before(house):
    league = Tournament.started(house, 4, SMALL_DAILY_FLUT, format="league")
    league.do(directing.set_paused, paused=True)
    until(house, 15, 23)
    league.do(setting_up.change, {"next_day": january(18)})
    until(house, 16, 1)
    assert league.do(directing.set_paused, paused=False).next_day == january(18)


def test_started_before_its_first_day_its_dates_count_from_then(house):
    league = Tournament.started(house, 4, SMALL_DAILY_FLUT, format="league", next_day=january(25))
    assert league.view().next_day == january(12)


def test_a_game_that_is_played_again_after_its_rounds_last_day_gets_days_of_its_own(house):
    cup = Tournament.started(house, 3, occasion="season", rounds=2)
    (game,) = cup.games()
    until(house, 11, 23)
    house.after(minutes=59, seconds=50)
    meet(cup, game)
    house.after(seconds=20)
    cup.do(decisions.replay, game.id)
    until(house, 18)
    assert (cup.view().round, cup.games()[0].state) == (1, "gathering")
