"""A tournament's winners in the News, in the scores and on their pages."""

import pytest

from tests.direct import CONFLUX, SMALL_DAILY_FLUT, SMALL_FLUT
from tests.tournaments import Tournament
from tidehall.house import personal_data
from tidehall.house.admin import members, moderation, seasons
from tidehall.house.flut.news import stories
from tidehall.house.players import pages, podiums
from tidehall.house.tournaments import decisions, directing, honours, setting_up


def winners(house, ledger="live"):
    return [each.winners for each in house.read(honours.in_the_news, ledger)]


def places(house, name, viewer=None):
    page = house.read(pages.page, name, viewer and viewer.id)
    return [each.place for each in page.tournaments], page.tournaments_won


def again(earlier, name, *results, **wanted):
    """One round at one table, with these places for Ada, Bo and Cy."""
    cup = Tournament(earlier.director, name=name, games={"seats": 3}, rounds=1, **wanted)
    cup.join(*(earlier.people[each] for each in ("Ada", "Bo", "Cy")))
    cup.do(directing.start)
    (game,) = cup.games()
    by_name = dict(zip(("Ada", "Bo", "Cy"), results, strict=True))
    cup.do(decisions.enter_result, game.id, [by_name[each] for each in game.players])
    return cup


@pytest.fixture
def league(house):
    league = Tournament.started(house, 3, format="league")
    league.play_out()
    return league


def test_the_winner_is_in_the_news_and_on_their_page(house, league):
    won = honours.WonTournament(league.id, "The Cup", "flut", house.clock.now, 3, ("Ada",))
    assert house.read(honours.in_the_news, "live") == [won]
    assert winners(house, "daily") == winners(house, league.people["Ada"].ledger) == []
    assert house.read(pages.page, "Ada", None).tournaments == [
        podiums.Podium(league.id, "The Cup", "flut", house.clock.now, True, 1, 3)
    ]
    # Cy is third of three, without a point.
    assert [places(house, name) for name in ("Ada", "Bo", "Cy")] == [([1], 1), ([2], 0), ([], 0)]
    house.write(seasons.start_season, "live")
    assert winners(house) == [("Ada",)]


def test_each_pace_has_its_news_and_each_game_its_list(house):
    daily = Tournament.started(house, 3, SMALL_DAILY_FLUT, rounds=1)
    daily.play_out()
    duel = Tournament(daily.director, CONFLUX, rounds=1)
    duel.join(*map(house.guest, ("X", "Y", "Z")))
    duel.do(directing.start)
    duel.play_out()
    assert [each.id for each in house.read(honours.in_the_news, "daily")] == [daily.id]
    assert [each.id for each in house.read(honours.in_the_news, "live")] == [duel.id]
    assert [each.id for each in house.read(honours.of_game, "conflux", 0, 10)] == [duel.id]


def test_a_result_that_changes_afterwards_changes_the_winners(house, league):
    games = [game for each in league.view().rounds for game in each.games]
    (final,) = (game for game in games if set(game.players) == {"Ada", "Bo"})
    league.do(decisions.enter_result, final.id, [1 + (name == "Ada") for name in final.players])
    assert (winners(house), places(house, "Ada")) == ([("Bo",)], ([2], 0))
    league.do(decisions.enter_result, final.id, None)
    house.write(moderation.void, final.id)
    assert (winners(house), places(house, "Bo")) == ([("Ada", "Bo")], ([1], 1))


def test_one_that_is_running_or_was_called_off_has_no_winner(house):
    cup = Tournament.started(house, 4)
    cup.play_round()
    assert winners(house) == []
    cup.do(directing.cancel)
    assert (winners(house), places(house, "Ada")) == ([], ([], 0))


def test_an_unlisted_one_is_shown_only_to_the_player(house, league):
    ada, bo = league.people["Ada"], league.people["Bo"]
    house.write(setting_up.change, None, league.id, {"name": "Renamed"})
    assert [each.name for each in house.read(honours.in_the_news, "live")] == ["Renamed"]
    house.write(setting_up.change, None, league.id, {"listed": False})
    assert winners(house) == house.read(honours.of_game, "flut", 0, 10) == []
    assert places(house, "Ada") == places(house, "Ada", bo) == ([], 0)
    assert places(house, "Ada", ada) == ([1], 1)


def test_a_winner_has_the_name_of_today(house, league):
    house.run(members.change(house.core, "Ada", members.Changes(name="Adele")))
    assert (winners(house), places(house, "Adele")) == ([("Adele",)], ([1], 1))
    house.run(personal_data.erase_wholly(house.core, league.people["Ada"].account))
    assert winners(house) == [("(deleted)",)]


def test_lesser_places_push_no_win_off_a_page(house, league, monkeypatch):
    monkeypatch.setattr(podiums, "WINS", 1)
    monkeypatch.setattr(podiums, "OTHER_PLACES", 1)
    for name, results in (("Won", (1, 2, 3)), ("Lost", (2, 1, 3)), ("Lost again", (2, 1, 3))):
        again(league, name, *results)
    page = house.read(pages.page, "Ada", None)
    assert [each.name for each in page.tournaments] == ["Won", "Lost again"]
    assert page.tournaments_won == 2


def test_each_tournament_is_on_one_page_of_the_news(house):
    first = Tournament.of(house, 3)
    ada, bo = first.people["Ada"], first.people["Bo"]
    for name in "AbcDEfG":
        if name.isupper():
            again(first, name, 1, 2, 3)
        else:
            house.fill_to_the_end(ada.open(SMALL_FLUT, bo), ada, bo)
        house.clock.advance(minutes=1)

    def page(tx, offset, limit):
        period = stories.period(tx, "live", offset, limit)
        return (
            "".join(each.name for each in honours.in_the_news(tx, "live", *period))
            if period
            else None
        )

    assert [house.read(page, offset, 1) for offset in range(4)] == ["G", "ED", "A", None]
    assert [house.read(page, offset, 2) for offset in (0, 2, 4)] == ["GED", "A", None]
    assert house.read(page, 0, 3) == "GEDA"
