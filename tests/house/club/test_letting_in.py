from contextlib import suppress

import pytest

from tests.direct import ADDRESS, refused
from tests.mocks import mail_server
from tidehall import Refusal
from tidehall.house import personal_data, rate_limits
from tidehall.house.accounts import accounts, passwords
from tidehall.house.club import forgotten_passwords, letting_in, owners, settings
from tidehall.house.notices import channels
from tidehall.house.notices.mail import Mail
from tidehall.i18n.catalogues import Catalogues

PASSWORD = "correct horse"


def follow(house, secret, visitor=None, **given):
    return house.run(letting_in.follow(house.core, secret, visitor, **given))[0]


def can_sign_in(house, name, password):
    with suppress(Refusal):
        return bool(house.run(passwords.verified(house.core, name, password, ADDRESS)))
    return False


@pytest.mark.both_databases
def test_the_first_owners_link_works_once_even_for_two_at_once(house):
    secret, other = (house.write(letting_in.first_owners_link) for _ in range(2))
    tries = (letting_in.follow(house.core, secret, None, name) for name in ("Olga", "Otto"))
    assert sorted(house.at_once(*tries)) == ["link_used", "ok"]
    assert len(house.read(owners.names)) == 1
    with refused("link_withdrawn"):
        follow(house, other, name="Eve")
    assert house.write(letting_in.first_owners_link) is None


def test_a_member_becomes_the_first_owner_and_a_refusal_leaves_the_link_whole(house, ada, robby):
    secret = house.write(letting_in.first_owners_link)
    for code, visitor, given in [
        ("name_taken", None, {"name": "ada"}),
        ("unauthorized", None, {}),
        ("unauthorized", robby.account, {}),
        ("bad_request", None, {"name": "Olga", "new_password": "short"}),
    ]:
        with refused(code):
            follow(house, secret, visitor, **given)
    assert follow(house, secret, ada.account, new_password=PASSWORD).owner
    assert (house.read(owners.names), can_sign_in(house, "Ada", PASSWORD)) == (["Ada"], True)


def test_the_first_owners_link_expires_after_a_day(house):
    secret = house.write(letting_in.first_owners_link)
    house.clock.advance(days=1)
    with refused("link_expired"):
        follow(house, secret, name="Olga")


def test_a_sign_in_link_lets_a_member_in_once_and_replaces_the_one_before(house, olga, ada):
    first, second = (olga.write(letting_in.sign_in_link, ada.account) for _ in range(2))
    with refused("link_withdrawn"):
        follow(house, first)
    assert follow(house, second).name == "Ada"
    assert house.read(accounts.by_token, ada.token).name == "Ada"
    with refused("link_used"):
        follow(house, second)


def test_a_new_password_by_link_signs_everyone_else_out(house, olga, ada):
    follow(house, olga.write(letting_in.sign_in_link, ada.account), new_password=PASSWORD)
    assert can_sign_in(house, "Ada", PASSWORD)
    with refused("unauthorized"):
        house.read(accounts.by_token, ada.token)


def test_a_sign_in_link_ends_with_its_makers_office(house, olga, ada):
    secret = olga.write(letting_in.sign_in_link, ada.account)
    house.sql("UPDATE accounts SET owner = ?", False)
    with refused("link_withdrawn"):
        follow(house, secret)


def test_a_deleted_accounts_links_go_with_it(house, olga, ada):
    secret = olga.write(letting_in.sign_in_link, ada.account)
    ada.write(personal_data.erase)
    with refused("not_found"):
        follow(house, secret)


def test_only_the_server_unlocks_the_home_account_and_no_member_makes_links(house, olga, ada):
    home = house.write(accounts.home)
    for person, member in [(olga, home), (ada, olga.account)]:
        with refused("forbidden"):
            person.write(letting_in.sign_in_link, member)
    assert follow(house, house.write(letting_in.sign_in_link, None, home)).home


@pytest.fixture(scope="module")
def mailbox():
    with mail_server() as mailbox:
        yield mailbox


@pytest.fixture
def forget(house, mailbox):
    """Ask for a link. Gives the mails that have come of it."""
    mail = Mail.at(f"smtp://127.0.0.1:{mailbox.port}", "house@example.org", "https://example.org")
    catalogues = Catalogues()

    def ask(typed):
        house.run(forgotten_passwords.mail_links(house.core, mail, catalogues, typed))
        return mailbox.take()

    return ask


def give_address(house, person, address, *, confirmed=True):
    person.write(channels.ask_for_mail, address, "en", ADDRESS)
    house.sql("UPDATE channels SET confirmed = ? WHERE account_id = ?", confirmed, person.id)


def secret_in(mail):
    return mail.get_content().partition("https://example.org/link/")[2].split()[0]


@pytest.mark.both_databases
def test_a_mailed_link_sets_a_password_once_and_ends_the_others(house, olga, ada, forget):
    olga.write(settings.change, 'Zoë, "Bo" <Co>')
    give_address(house, ada, "ada@example.org")
    [first], [second] = forget(" ada "), forget("ADA@example.org")
    [sender] = first["From"].addresses
    assert (first["To"], sender.addr_spec) == ("ada@example.org", "house@example.org")
    assert first["Subject"] == f"A new password for {sender.display_name}"
    assert sender.display_name == 'Zoë, "Bo" <Co>'
    with refused("bad_request"):
        follow(house, secret_in(first))
    follow(house, secret_in(first), new_password=PASSWORD)
    assert can_sign_in(house, "Ada", PASSWORD)
    for mail, code in [(first, "link_used"), (second, "link_withdrawn")]:
        with refused(code):
            follow(house, secret_in(mail), new_password="another one")


def test_only_a_confirmed_address_gets_mail_and_one_for_each_account(house, ada, bo, cy, forget):
    for person in (ada, bo, cy):
        give_address(house, person, "family@example.org", confirmed=person is not cy)
    assert [forget(typed) for typed in ("Cy", "Nobody", "", "\0", "x" * 320)] == [[]] * 5
    assert len({secret_in(mail) for mail in forget("family@example.org")}) == 2


def test_a_mailed_link_ends_after_an_hour_or_with_its_address(house, ada, forget):
    give_address(house, ada, "ada@example.org")
    [old] = forget("Ada")
    house.clock.advance(hours=1)
    [new] = forget("Ada")
    with refused("link_expired"):
        follow(house, secret_in(old), new_password=PASSWORD)
    ada.write(channels.stop_mail)
    with refused("link_withdrawn"):
        follow(house, secret_in(new), new_password=PASSWORD)


def test_nobody_is_flooded_with_links(house, ada, forget):
    give_address(house, ada, "ada@example.org")
    allowed = rate_limits.PASSWORD_MAILS.count
    assert [len(forget("Ada")) for _ in range(allowed + 1)] == [1] * allowed + [0]
