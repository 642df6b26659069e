"""Accounts, their names and their tokens."""

import pytest

from tests.direct import refused
from tidehall.house.accounts import accounts


@pytest.mark.parametrize(
    ("name", "same"), [("Юрий", "ЮРИЙ"), ("Σοφίας", "ΣΟΦΊΑΣ"), ("李明", " 李明")]
)
def test_names_in_any_script_are_unique_ignoring_case(house, name, same):
    assert house.read(accounts.by_token, house.guest(name).token).name == name
    with refused("name_taken"):
        house.guest(same)


@pytest.mark.both_databases
def test_the_home_account_is_made_once_and_keeps_its_name(house):
    assert not house.read(accounts.any_at_all)
    home = house.write(accounts.home)
    assert house.read(accounts.everyone) == [house.write(accounts.home)] == [home]
    with refused("name_taken"):
        house.guest("home")


@pytest.mark.both_databases
def test_signing_out_ends_that_token_only(house, ada):
    other = ada.write(accounts.sign_in)
    house.write(accounts.sign_out, ada.token)
    assert house.read(accounts.by_token, other) == ada.account
    with refused("unauthorized"):
        house.read(accounts.by_token, ada.token)


@pytest.mark.both_databases
def test_one_sign_in_too_many_ends_the_oldest(house, clock, ada, monkeypatch):
    monkeypatch.setattr(accounts, "MAX_SIGN_INS", 2)
    clock.advance(seconds=1)
    for token in [ada.write(accounts.sign_in) for _ in range(2)]:
        assert house.read(accounts.by_token, token) == ada.account
    with refused("unauthorized"):
        house.read(accounts.by_token, ada.token)


@pytest.mark.both_databases
def test_an_api_token_works_until_it_is_revoked_and_is_never_shown_again(house, ada, bo):
    listed, token = ada.write(accounts.add_api_token, "my bot")
    assert house.read(accounts.by_token, token) == ada.account
    assert ada.read(accounts.api_tokens) == [listed]
    assert token not in str([listed, house.sql("SELECT * FROM tokens")])
    with refused("not_found"):
        bo.write(accounts.revoke_api_token, listed.id)
    ada.write(accounts.revoke_api_token, listed.id)
    with refused("unauthorized"):
        house.read(accounts.by_token, token)


def test_api_tokens_are_limited(ada):
    for number in range(accounts.MAX_API_TOKENS):
        ada.write(accounts.add_api_token, f"bot {number}")
    with refused("too_many"):
        ada.write(accounts.add_api_token, "one more")
