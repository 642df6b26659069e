from datetime import date

import pytest

from tests.direct import CONFLUX, DAILY_FLUT, FLUT, SMALL_FLUT, refused
from tests.tournaments import Tournament
from tidehall.house.admin import moderation
from tidehall.house.club import blocking, log
from tidehall.house.tournaments import directing, entering, setting_up, summaries
from tidehall.house.tournaments.setting_up import WantedGames

TODAY = date(2027, 1, 5)


def listed(house, person, which="current"):
    found = house.read(summaries.listed, person and person.account, which, 0, 50)
    return [each.name for each in found]


def test_the_director_plays_only_by_joining(ada):
    cup = Tournament(ada, name="  The   Cup ")
    view = cup.view(ada)
    assert (view.name, view.status, view.director, view.standings) == ("The Cup", "open", "Ada", ())
    assert (view.you.directs, view.you.may_join, view.you.state) == (True, True, None)
    assert cup.do(entering.join).you.state == "playing"


def test_sent_twice_it_is_made_once_until_someone_has_joined(ada, bo):
    first = Tournament(ada, CONFLUX)
    assert Tournament(ada, CONFLUX).id == first.id
    assert Tournament(ada, CONFLUX, legs=2).id != first.id
    first.join(bo)
    assert Tournament(ada, CONFLUX).id != first.id


@pytest.mark.parametrize(
    ("options", "wanted", "occasion"),
    [
        (FLUT, {}, "evening"),
        (DAILY_FLUT, {}, "season"),
        (FLUT, {"round_days": 14}, "season"),
        (CONFLUX, {"next_day": TODAY}, "season"),
    ],
)
def test_daily_games_or_dates_make_it_a_season(ada, options, wanted, occasion):
    assert Tournament(ada, options, **wanted).view().occasion == occasion


def test_what_cannot_be_played_is_refused_with_nothing_made(house, ada):
    for code, options, wanted in [
        ("bad_name", FLUT, {"name": " "}),
        ("bad_name", FLUT, {"name": "x" * 61}),
        ("bad_name", FLUT, {"name": "Cup\x1b[2J"}),
        ("bad_request", FLUT, {"format": "league", "games": {"seats": 3}}),
        ("bad_request", DAILY_FLUT, {"occasion": "evening"}),
        ("bad_request", DAILY_FLUT, {"games": {"move_seconds": 30}}),
        ("bad_request", FLUT, {"occasion": "evening", "next_day": TODAY}),
        ("bad_request", FLUT, {"next_day": date(2027, 1, 4)}),
        ("bad_request", FLUT, {"next_day": date(2028, 1, 7)}),
    ]:
        with refused(code):
            Tournament(ada, options, **wanted)
    assert listed(house, ada) == []


def test_a_director_and_the_house_have_room_for_only_so_many(ada, bo, monkeypatch):
    monkeypatch.setattr(setting_up, "MAX_OF_A_DIRECTOR", 2)
    monkeypatch.setattr(setting_up, "MAX_IN_HOUSE", 3)
    first, _, _ = Tournament(ada, name="One"), Tournament(ada, name="Two"), Tournament(bo)
    for director in (ada, bo):
        with refused("too_many"):
            Tournament(director, name="Three")
    first.do(directing.cancel)
    assert Tournament(ada, name="Three").view().status == "open"


def test_someone_muted_names_no_tournament_but_runs_the_one_they_have(house, ada):
    cup = Tournament(ada)
    house.write(moderation.set_standing, "Ada", "muted")
    with refused("muted"):
        Tournament(ada, name="Another")
    with refused("muted"):
        cup.do(setting_up.change, {"name": "Another"})
    assert cup.do(setting_up.change, {"name": "The Cup", "rounds": 4}).last_round == 4


def test_everything_can_change_until_the_start_and_then_only_the_timetable(house):
    cup = Tournament.of(house, 4, CONFLUX, format="league")
    games = WantedGames(SMALL_FLUT, move_seconds=30, rated=False)
    cup.do(setting_up.change, {"format": "swiss", "rounds": 2, "games": games})
    cup.do(directing.start)
    terms = house.load(cup.games()[0]).terms
    assert (terms.move_seconds, terms.rated, cup.view().options["width"]) == (30, False, 3)
    cup.play_round()
    cup.do(directing.pair_next)
    for wanted in ({"format": "league"}, {"games": games}, {"occasion": "season"}, {"rounds": 1}):
        with refused("started"):
            cup.do(setting_up.change, wanted)
    assert cup.do(setting_up.change, {"rounds": 3}).last_round == 3
    assert cup.play_out().round == 3
    with refused("tournament_over"):
        cup.do(setting_up.change, {"rounds": 4})
    assert cup.do(setting_up.change, {"name": "Done"}).winners == ("Ada",)


@pytest.mark.both_databases
def test_an_owner_may_step_in_which_is_logged_and_nobody_else_may(house, olga, ada, bo, cy):
    cup = Tournament(ada)
    cup.join(ada, bo, cy)
    for operation in (directing.start, directing.pair_next, directing.finish, directing.cancel):
        with refused("forbidden"):
            cup.do(operation, by=bo)
    with refused("forbidden"):
        cup.do(setting_up.change, {"name": "Mine"}, by=bo)
    cup.do(directing.start)
    assert cup.do(directing.cancel, by=olga).called_off
    logged = [each for each in house.read(log.read, 0, 10) if each.action == "tournament"]
    assert [(each.owner, each.tournament, each.details) for each in logged] == [
        ("Olga", "The Cup", {"id": cup.id, "deed": "cancel"})
    ]


def test_the_list_has_ones_own_first_and_hides_what_is_not_for_everyone(house, olga, ada, bo, cy):
    running = Tournament(ada, name="Running")
    running.join(ada, bo, olga)
    running.do(directing.start)
    Tournament(ada, name="Open")
    Tournament(ada, name="By link", listed=False).join(bo)
    Tournament(ada, name="Never started").do(directing.cancel)
    assert listed(house, None) == listed(house, cy) == ["Open", "Running"]
    assert listed(house, bo) == ["By link", "Running", "Open"]
    assert listed(house, olga) == ["Running", "By link", "Open"]
    cy.write(blocking.block, "Ada")
    assert listed(house, cy) == []
    running.play_out()
    assert listed(house, None, "over") == ["Running"]


def test_one_that_never_starts_is_called_off_after_ninety_days(house, ada):
    evening, season = Tournament(ada), Tournament(ada, next_day=date(2027, 2, 1))
    house.after(days=89)
    assert evening.view().status == "open"
    house.after(days=1)
    assert (evening.view().called_off, season.view().status) == (True, "open")
    house.after(days=27)
    assert season.view().called_off
