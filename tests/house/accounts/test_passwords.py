from dataclasses import replace

import pytest

from tests.direct import ADDRESS, refused
from tidehall.house.accounts import accounts, passwords
from tidehall.house.club import signing_up

PASSWORD = "corrèct horse"


def change(house, person, present, new):
    house.run(passwords.change(house.core, person.credential, present, new, ADDRESS))


def sign_in(house, name="Ada", password=PASSWORD):
    return house.run(passwords.sign_in(house.core, name, password, ADDRESS))


@pytest.fixture
def member(house, ada):
    change(house, ada, "", PASSWORD)
    return ada


def test_a_password_leads_into_the_guests_own_account_however_it_is_typed(house, member):
    account, token = sign_in(house, "ADA", "corre\N{COMBINING GRAVE ACCENT}ct horse")
    assert house.read(accounts.by_token, token) == account == replace(member.account, guest=False)
    assert house.sql("SELECT password_hash FROM accounts")[0][0].startswith("$argon2id$")


def test_signing_up_makes_an_account_with_its_password(house):
    made = house.run(signing_up.with_password(house.core, "Di", PASSWORD, ADDRESS))
    assert sign_in(house, "Di")[0].id == made.account_id


@pytest.mark.parametrize("name", ["Home", "Bo", "Nobody"])
def test_nobody_signs_in_to_an_account_without_a_password(house, bo, name):
    house.write(accounts.home)
    with refused("unauthorized"):
        sign_in(house, name, "")


def test_changing_the_password_needs_the_old_one_and_ends_other_sign_ins(house, member):
    _, other = sign_in(house)
    with refused("forbidden"):
        change(house, member, "wrong", "another one")
    change(house, member, PASSWORD, "another one")
    assert house.read(accounts.by_token, member.token).name == "Ada"
    with refused("unauthorized"):
        house.read(accounts.by_token, other)


def test_a_short_password_is_refused(house, ada):
    with refused("bad_request"):
        change(house, ada, "", "1234567")


@pytest.mark.both_databases
def test_wrong_passwords_are_limited_and_the_limit_passes(house, member, clock):
    for _ in range(10):
        with refused("unauthorized"):
            sign_in(house, password="no")
    with refused("too_many"):
        sign_in(house)
    clock.advance(seconds=60)
    assert sign_in(house)[0].name == "Ada"
