"""What the operator can do to an account."""

import pytest

from tests.direct import FLUT, refused
from tidehall.house import walls
from tidehall.house.accounts import accounts
from tidehall.house.admin import moderation


def test_a_ban_resigns_an_accounts_games_and_shuts_it_out_until_a_pardon(house, ada, bo):
    game = ada.open(FLUT, bo)
    house.write(moderation.set_standing, "ada", "banned")
    assert bo.show(game).winners == (1,)
    with refused("banned"):
        house.read(accounts.by_token, ada.token)
    with refused("is_banned"):
        house.write(moderation.set_standing, "Ada", "muted")
    house.write(moderation.set_standing, "Ada", "good")
    assert house.read(accounts.by_token, ada.token) == ada.account


@pytest.mark.both_databases
def test_a_muted_account_cannot_post(house, ada):
    house.write(moderation.set_standing, "Ada", "muted")
    with refused("muted"):
        house.write(walls.write, house.read(accounts.current, ada.id), None, "Hello")


@pytest.mark.both_databases
def test_resetting_a_password_ends_every_token(house, ada):
    _, api_token = ada.write(accounts.add_api_token, "script")
    house.write(moderation.reset_password, "Ada", "a hash")
    assert not house.read(accounts.current, ada.id).guest
    for token in (ada.token, api_token):
        with refused("unauthorized"):
            house.read(accounts.by_token, token)


def test_an_unknown_name_is_refused(house):
    with refused("not_found"):
        house.write(moderation.set_standing, "Nobody", "banned")
