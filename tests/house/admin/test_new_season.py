"""An owner starts the house's Rankings again."""

from random import Random

import pytest

from tests.direct import SMALL_FLUT, refused
from tests.house.admin.playing import played_out
from tidehall.house import personal_data
from tidehall.house.admin import members, moderation
from tidehall.house.admin.seasons import start_season
from tidehall.house.flut import audit, rankings, seasons
from tidehall.house.flut.news import stories


def play(one, other):
    return played_out(one, one.open(SMALL_FLUT, other))


def ranked(house):
    rows = house.read(rankings.read_rankings, "live", 0, None)
    return [(row.name, row.points, row.games) for row in rows]


def tops(house):
    """Of the past seasons, oldest first."""
    past = reversed(house.read(seasons.read, "live", 0, 99).past)
    return [[(each.name, each.points, each.games) for each in season.top] for season in past]


def test_a_new_season_keeps_the_top_three_and_empties_only_its_rankings(house, ada, bo, cy):
    play(ada, bo), play(cy, house.guest("Di"))
    live = ranked(house)
    house.write(start_season, "daily")
    assert len(live) == 4
    assert ranked(house) == live
    assert house.write(start_season, "live", 1) == house.write(start_season, "live", 1) == 2
    with refused("not_started"):
        house.write(start_season, "live", 3)
    assert (ranked(house), tops(house)) == ([], [live[:3]])
    assert house.read(seasons.read, "live", 0, 1).started_at == house.core.now()
    assert len(house.read(stories.read, "live", 0, 9)) == 2
    assert house.faults() == []
    house.sql("UPDATE seasons SET leaders = '[]'")
    assert house.faults() == ["season 1 of live has the wrong leaders"]


@pytest.mark.both_databases
def test_voiding_a_game_changes_only_the_season_that_it_counted_in(house, ada, bo, cy):
    play(ada, bo)
    without_it, last = ranked(house), play(ada, cy)
    house.write(start_season, "live")
    # Its story was the latest, whose id SQLite gives out again.
    house.write(moderation.void, last.id)
    play(bo, cy)
    present = ranked(house)
    house.write(moderation.void, play(cy, ada).id)
    assert (tops(house), ranked(house)) == ([without_it], present)
    assert house.faults() == []


def test_a_leader_is_renamed_and_keeps_their_place_without_a_name_once_deleted(house, ada, bo):
    play(ada, bo)
    house.write(start_season, "live")
    (before,) = tops(house)
    place = [name for name, *_ in before].index("Ada")
    assert [each["place"] for each in ada.export()["seasons"]] == [place + 1]
    house.run(members.change(house.core, "Ada", members.Changes(name="Zoe")))
    assert tops(house)[0][place] == ("Zoe", *before[place][1:])
    ada.write(personal_data.erase)
    assert tops(house)[0][place] == ("(deleted)", *before[place][1:])
    assert house.faults() == []


def test_the_scores_add_up_through_seasons_restarts_and_voids(house, ada, bo, cy, monkeypatch):
    for module in (rankings, audit):
        monkeypatch.setattr(module, "HALL_POINTS", 12)
    chance, played = Random(3), []
    for games in (4, 0, 4, 2):
        for _ in range(games):
            house.clock.advance(minutes=1)
            played.append(play(*chance.sample([ada, bo, cy], 2)))
        house.write(start_season, "live")
    assert len(house.read(rankings.read_hall, "live", 0, None)) > 1
    for game in chance.sample(played, len(played)):
        house.write(moderation.void, game.id)
        assert house.read(lambda tx: list(audit.check_scores(tx))) == []
        times = [entry.at for entry in house.read(rankings.read_hall, "live", 0, None)]
        assert times == sorted(times, reverse=True)
    assert tops(house) == [[]] * 4
