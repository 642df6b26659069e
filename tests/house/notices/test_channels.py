"""Where people have asked for their notices to go."""

import pytest

from tests.direct import ADDRESS, FLUT, refused
from tidehall.house.accounts import accounts, credentials
from tidehall.house.admin import moderation
from tidehall.house.notices import channels
from tidehall.house.notices.channels import Channels


def ask_for_mail(person, address="ada@example.org"):
    person.write(channels.ask_for_mail, address, "en", ADDRESS)


def confirmed(person, address="ada@example.org"):
    """The secret in the links of that address's mails."""
    ask_for_mail(person, address)
    newest = "SELECT secret FROM channels ORDER BY id DESC LIMIT 1"
    ((secret,),) = person.house.sql(newest)
    person.house.write(channels.confirm_mail, secret)
    return secret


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
def test_an_older_mails_link_stops_the_mail_to_an_address_that_has_come_back(house, ada):
    older = confirmed(ada)
    confirmed(ada, "ada@work.example.org")
    confirmed(ada, "Ada@example.org")
    house.write(channels.unsubscribe, older)
    assert ada.read(channels.of_account).mail is None


def test_a_link_that_stops_nothing_says_so(house, ada):
    older = confirmed(ada)
    confirmed(ada, "ada@work.example.org")
    with refused("other_address"):
        house.write(channels.unsubscribe, older)
    for unknown in ("x" * 32, "\0"):
        with refused("not_found"):
            house.write(channels.unsubscribe, unknown)
    assert ada.read(channels.of_account) == Channels("ada@work.example.org", True, [])


def test_a_link_stops_the_mail_of_only_its_own_account(house, ada, bo):
    confirmed(ada)
    his = confirmed(bo)
    for _ in range(2):
        house.write(channels.unsubscribe, his)
    assert [each.read(channels.of_account).mail_confirmed for each in (ada, bo)] == [True, False]


def test_removed_addresses_leave_a_bounded_number_of_digests(house, ada, monkeypatch):
    monkeypatch.setattr(channels, "MAX_FORMER_ADDRESSES", 2)
    secrets = [confirmed(ada, f"ada{number}@example.org") for number in range(4)]
    ada.write(channels.stop_mail)
    kept = house.sql("SELECT secret, address FROM channels ORDER BY id")
    assert [secret for secret, _ in kept] == secrets[2:]
    assert "example" not in str(kept)


@pytest.mark.both_databases
def test_a_browser_tells_only_whoever_asked_last_until_they_remove_it(ada, bo):
    for person in (ada, bo):
        person.house.write(channels.add_browser, person.credential, "a browser", {}, "en")
    ada.write(channels.remove_browser, "a browser")
    assert ada.read(channels.of_account).push_endpoints == []
    assert bo.read(channels.of_account).push_endpoints == ["a browser"]
    bo.write(channels.remove_browser, "a browser")
    assert bo.read(channels.of_account).push_endpoints == []


@pytest.mark.both_databases
def test_a_browsers_notices_end_with_its_sign_in(house, ada):
    other = credentials.of_token(ada.account, ada.write(accounts.sign_in))
    house.write(channels.add_browser, ada.credential, "the school's", {}, "en")
    house.write(channels.add_browser, other, "her own", {}, "en")
    house.write(accounts.sign_out, ada.token)
    assert ada.read(channels.of_account).push_endpoints == ["her own"]
    house.write(channels.notify, ada.id, "turn", ada.open(FLUT).id)
    assert house.sql("SELECT address FROM outbox JOIN channels c ON c.id = channel_id") == [
        ("her own",)
    ]
    house.write(channels.add_browser, other, "her new one", {}, "en")
    assert len(house.sql("SELECT id FROM channels")) == 2


def test_a_reset_password_stops_the_notices_that_someone_else_may_have_ordered(house, ada):
    confirmed(ada)
    house.write(channels.add_browser, ada.credential, "of an earlier release", {}, "en")
    house.sql("UPDATE channels SET token_digest = NULL")
    house.write(moderation.reset_password, "Ada", "a hash")
    assert ada.read(channels.of_account) == Channels(None, False, [])
