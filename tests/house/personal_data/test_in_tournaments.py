"""What an export has of an account's tournaments, and what erasing leaves of them."""

from tests.tournaments import Tournament
from tidehall.house import personal_data
from tidehall.house.tournaments import directing, entering
from tidehall.store.tables import metadata


def erase(person):
    person.house.run(personal_data.erase_wholly(person.house.core, person.account))


def test_an_export_has_those_played_in_and_those_directed(house):
    league = Tournament.started(house, 3, format="league")
    league.play_out()
    ada = league.people["Ada"]
    own, _ = Tournament(ada, name="Own"), Tournament(league.director, name="Another's")
    played, directed = ada.export()["tournaments"]
    assert (played["id"], played["directed"], played["state"]) == (league.id, False, "playing")
    assert (played["standing"]["place"], played["standing"]["points"]) == (1, 2)
    assert sorted([game["round"] for game in played["games"]] + played["resting"]) == [1, 2, 3]
    assert (directed["name"], directed["directed"], directed["standing"]) == ("Own", True, None)

    house.sql(f"UPDATE tournaments SET setup = '[]' WHERE id = '{league.id}'")
    damaged, directed = ada.export()["tournaments"]
    assert (damaged, directed["id"]) == ({"id": league.id, "damaged": True}, own.id)


def test_erasing_leaves_results_but_no_name_and_no_entry_without_one(house):
    league = Tournament.started(house, 3, format="league")
    league.play_out()
    ada, olga = league.people["Ada"], league.director
    called_off, kept_out = (Tournament(olga, name=name) for name in ("Off", "Without"))
    for each in (called_off, kept_out):
        each.join(ada)
    kept_out.do(entering.set_removed, ada.id, removed=True)
    for each in (called_off, kept_out):
        each.do(directing.cancel)
    own = [Tournament(ada, name=name) for name in ("Ada's Cup", "Adas Turnier", "Canada")]

    erase(ada)
    assert league.points() == {"(deleted)": 2, "Bo": 1, "Cy": 0}
    assert house.sql(f"SELECT place FROM entrants WHERE account_id = {ada.id}") == [(1,)]
    assert [each.view().name for each in own] == ["(deleted) Cup", "(deleted) Turnier", "Canada"]
    for table in metadata.tables:
        assert "Ada" not in str(house.sql(f"SELECT * FROM {table}")), table

    # A game whose players have all gone still holds a result.
    erase(league.people["Bo"])
    assert [each.points for each in league.view().standings] == [2, 1, 0]
    assert house.faults() == []


def test_a_running_tournament_goes_on_without_an_erased_player(house):
    cup = Tournament.started(house, 4, rounds=2)
    (opponent,) = set(cup.game_of("Ada").players) - {"Ada"}
    erase(cup.people["Ada"])
    assert (cup.points()["(deleted)"], cup.points()[opponent]) == (0, 1)
    assert cup.play_out().winners
    assert house.faults() == []
