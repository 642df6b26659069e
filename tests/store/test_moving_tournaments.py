"""A running tournament in a backup, and on its way between the two kinds of database."""

from contextlib import closing

from tests.direct import SMALL_DAILY_FLUT, DirectHouse
from tests.postgres import place_of
from tests.tournaments import Tournament
from tidehall.house.tournaments import decisions
from tidehall.store import backups
from tidehall.store.place import Place
from tidehall.store.sqlite import Sqlite


def go_on_in(house, league):
    league.house = house
    league.people = {name: person.through(house) for name, person in league.people.items()}
    return league.view()


def test_a_season_goes_on_in_postgresql_and_from_its_backup(tmp_path, clock, postgres):
    first, second, third = (tmp_path / name for name in ("first", "second", "third"))
    with closing(DirectHouse(first, clock)) as house:
        league = Tournament.started(house, 4, SMALL_DAILY_FLUT, format="league")
        league.do(decisions.enter_result, league.games()[0].id, [])
        before = league.view()

    url = postgres.empty_database()
    backups.restore(Place(first).backend(), Place(second, url), replace=False)
    with (
        postgres.for_every_house(**{str(second): url}),
        closing(DirectHouse(second, clock)) as house,
    ):
        assert go_on_in(house, league) == before
        league.play_round()
        house.after(days=7)
        before = league.view()
        assert before.round == 2
        backups.make(place_of(second).backend(), tmp_path / "backup")

    backups.restore(Sqlite(tmp_path / "backup"), Place(third), replace=False)
    with closing(DirectHouse(third, clock)) as house:
        assert go_on_in(house, league) == before
        league.play_round()
        house.after(days=7)
        league.play_round()
        assert (league.view().status, house.faults()) == ("over", [])
