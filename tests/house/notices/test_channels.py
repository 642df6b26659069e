"""Where people have asked for their notices to go."""

import pytest

from tests.direct import ADDRESS, refused
from tidehall.house.notices import channels
from tidehall.house.notices.channels import Channels


def ask_for_mail(person, address="ada@example.org"):
    person.write(channels.ask_for_mail, address, "en", ADDRESS)


@pytest.mark.parametrize("address", ["ada", "a@b.org, c@d.org", "a@b.org\r\nBcc: c@d.org"])
def test_only_a_single_plain_address_is_taken(ada, address):
    with refused("bad_request"):
        ask_for_mail(ada, address)


def test_one_address_cannot_be_flooded_with_confirmations(house, ada):
    for number in range(5):
        ask_for_mail(house.guest(f"Guest {number}"))
    with refused("too_many"):
        ask_for_mail(ada)


@pytest.mark.both_databases
def test_a_mails_secret_confirms_its_address_and_removes_it(house, ada):
    ask_for_mail(ada)
    ((secret,),) = house.sql("SELECT secret FROM channels")
    house.write(channels.confirm_mail, secret)
    assert ada.read(channels.of_account) == Channels("ada@example.org", True, [])
    for _ in range(2):
        house.write(channels.unsubscribe, secret)
    assert ada.read(channels.of_account).mail is None
    with refused("not_found"):
        house.write(channels.confirm_mail, secret)


@pytest.mark.both_databases
def test_a_browser_tells_only_whoever_asked_last_until_they_remove_it(ada, bo):
    for person in (ada, bo):
        person.write(channels.add_browser, "a browser", {}, "en")
    ada.write(channels.remove_browser, "a browser")
    assert ada.read(channels.of_account).push_endpoints == []
    assert bo.read(channels.of_account).push_endpoints == ["a browser"]
    bo.write(channels.remove_browser, "a browser")
    assert bo.read(channels.of_account).push_endpoints == []
