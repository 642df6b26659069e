import pytest
from sqlalchemy import select, update

from tests.direct import BOT, DAILY_FLUT, FLUT
from tidehall.house import personal_data
from tidehall.house.club import blocking, who_is_here
from tidehall.house.club.who_is_here import PlayerHere, WhoIsHere
from tidehall.house.games import seeking
from tidehall.house.live import visits
from tidehall.house.live.presence import Visitors
from tidehall.store import tables


def here(house, viewer=None, name=None):
    found = house.read(who_is_here.read, viewer and viewer.account, 0, 50, name)
    assert found.total == len(found.players)
    return [player.name for player in found.players]


def come(*people):
    for each in people:
        each.house.core.parts[Visitors].note_request(each.id, each.house.clock.now)


def connected(person):
    return person.house.core.parts[Visitors].connected(person.id)


def look(house):
    """What a process does every few seconds. Says whether it wrote anything."""
    house.core.written_at = None
    house.run(visits.store_if_due(house.core))
    return house.core.written_at is not None


def test_the_list_is_by_name_in_pages_and_says_who_plays_live_online(house, ada, bo, cy):
    ada.open(FLUT, bo)
    cy.open(DAILY_FLUT, bo)
    cy.start(FLUT, "Cy", BOT)
    cy.open(FLUT)
    come(cy, bo, ada)
    page = [PlayerHere("Bo", playing=True), PlayerHere("Cy", playing=False)]
    assert house.read(who_is_here.read, None, 1, 2) == WhoIsHere(page, total=3)
    assert (here(house, name="bo"), here(house, name="Di")) == (["Bo"], [])


def test_someone_stays_for_ninety_seconds_after_a_request_or_a_connection(house, clock, ada, bo):
    with connected(ada):
        clock.advance(hours=1)
        come(bo)
        look(house)
    clock.advance(seconds=89)
    look(house)
    assert here(house) == ["Ada", "Bo"]
    clock.advance(seconds=2)
    look(house)
    assert here(house) == []


@pytest.mark.both_databases
def test_each_process_lists_the_others_visitors_once(house, clock, ada, bo):
    door = house.another_process()
    with connected(ada.through(door)):
        come(ada, bo)
        look(house), look(door)
        assert here(house) == here(door) == ["Ada", "Bo"]
        clock.advance(minutes=4)
        look(door), look(house)
        clock.advance(minutes=4)
        assert here(house) == ["Ada"]


def test_a_process_that_stops_takes_its_visitors_along(house, ada):
    door = house.another_process()
    with door.sweeping(), connected(ada.through(door)):
        look(door)
        assert here(house) == ["Ada"]
    assert here(house) == []


def test_the_visitors_of_a_killed_process_lapse_and_are_cleared_away(house, clock, ada, bo):
    door = house.another_process()
    come(ada.through(door))
    look(door)
    clock.advance(minutes=5, seconds=1)
    assert here(house) == []
    come(bo)
    look(house)
    assert house.read(lambda tx: tx.db.scalars(select(tables.visits.c.account_id)).all()) == [bo.id]


def test_an_idle_house_writes_every_four_minutes_and_an_empty_one_never(house, clock, ada):
    def minutes_with_a_write():
        found = []
        for minute in range(9):
            found += [minute] if look(house) else []
            clock.advance(minutes=1)
        return found

    assert minutes_with_a_write() == []
    with connected(ada):
        assert minutes_with_a_write() == [0, 4, 8]
    assert minutes_with_a_write() == [1]


def test_a_clock_that_is_set_back_keeps_nobody_who_has_left(house, clock, ada, bo):
    with connected(ada):
        come(bo)
        look(house)
        clock.advance(days=-1)
        look(house)
        assert here(house) == ["Ada"]


@pytest.mark.parametrize(
    "mark", [{"standing": "banned"}, {"party_guest": True}, {"bot": True}], ids=str
)
def test_the_banned_party_guests_and_programs_are_left_out(house, ada, bo, mark):
    come(ada, bo)
    house.write(lambda tx: tx.db.execute(update(tables.accounts).filter_by(id=bo.id).values(mark)))
    assert here(house) == ["Ada"]


def test_two_who_are_kept_apart_do_not_see_each_other(house, ada, bo, cy):
    come(ada, bo, cy)
    ada.write(blocking.block, "Bo")
    assert [here(house, each) for each in (ada, bo)] == [["Ada", "Cy"], ["Bo", "Cy"]]


def test_someone_who_hides_is_gone_at_once_but_is_still_paired(house, clock, ada, bo):
    game = ada.write(seeking.seek, FLUT)
    with connected(ada):
        clock.advance(minutes=5)
        look(house)
        ada.through(house.another_process()).write(who_is_here.set_hidden, True)
        assert here(house) == here(house, name="Ada") == []
        assert bo.write(seeking.seek, FLUT).id == game.id
        ada.write(who_is_here.set_hidden, False)
        assert here(house) == ["Ada"]


def test_a_crowd_is_listed_anew_after_five_seconds_or_as_soon_as_someone_hides(
    house, clock, monkeypatch, ada, bo, cy
):
    monkeypatch.setattr(who_is_here, "CROWD", 2)
    come(ada, bo)
    assert here(house) == ["Ada", "Bo"]
    come(cy)
    assert here(house) == ["Ada", "Bo"]
    clock.advance(seconds=5)
    assert here(house) == ["Ada", "Bo", "Cy"]
    bo.through(house.another_process()).write(who_is_here.set_hidden, True)
    assert here(house) == ["Ada", "Cy"]


def test_the_setting_is_exported_and_an_erased_account_leaves_no_visit(house, clock, ada):
    ada.write(who_is_here.set_hidden, True)
    assert ada.export()["hidden"] is True
    with connected(ada):
        look(house)
        ada.write(personal_data.erase)
        assert here(house) == []
        clock.advance(minutes=4)
        look(house)
    assert house.read(lambda tx: tx.db.execute(select(tables.visits)).all()) == []
    assert not ada.read(who_is_here.is_hidden)
