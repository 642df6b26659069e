import pytest

from tests.direct import refused
from tidehall.house.club import settings
from tidehall.house.club.settings import Club


@pytest.mark.both_databases
def test_an_owner_names_the_house_and_only_changes_are_logged(house, olga):
    for _ in range(2):
        olga.write(settings.change, " Chess  Corner ", "Hello!\r\n\x1b[2JMondays at  8.\n", "open")
    assert house.read(settings.read) == Club("Chess Corner", "Hello!\n[2JMondays at 8.", "open")
    assert house.sql("SELECT count(*) FROM owners_log WHERE action = 'settings'") == [(2,)]


def test_bad_settings_change_nothing(house, olga, ada):
    for person, wanted, code in [
        (ada, {"name": "Mine"}, "forbidden"),
        (olga, {"name": " "}, "bad_name"),
        (olga, {"name": "x" * 41}, "bad_name"),
        (olga, {"name": "Fine", "welcome": "x" * 1001}, "bad_request"),
    ]:
        with refused(code):
            person.write(settings.change, **wanted)
    assert house.read(settings.read) == Club()


def test_a_flag_outranks_the_owners_whose_choice_comes_back_without_it(house, olga):
    olga.write(settings.change, "Chess Corner", sign_up="invite")
    house.restart(sign_up="open")
    assert not house.run(settings.by_invitation(house.core))
    with refused("fixed"):
        olga.write(settings.change, sign_up="invite")
    assert olga.write(settings.change, "Corner", sign_up="open") == Club("Corner")
    house.restart(sign_up=None)
    assert house.run(settings.by_invitation(house.core))


def test_another_process_learns_that_the_house_has_closed(house, olga, monkeypatch):
    other = house.another_process()
    assert not other.run(settings.by_invitation(other.core))
    olga.write(settings.change, sign_up="invite")
    assert house.run(settings.by_invitation(house.core))
    monkeypatch.setattr(settings, "_REMEMBERED_SECONDS", 0)
    assert other.run(settings.by_invitation(other.core))
