from functools import partial

import pytest

from tests.direct import ADDRESS, refused
from tests.house.bbs.calling import caller
from tidehall import Refusal
from tidehall.house.admin import members
from tidehall.house.club import invitations, settings, signing_up


@pytest.fixture
def closed(house, olga):
    olga.write(settings.change, sign_up="invite")


def sign_up(house, name, code):
    return house.write(signing_up.as_guest, name, ADDRESS, code)[0].name


@pytest.mark.both_databases
def test_an_invitation_lets_in_as_many_as_it_says_even_if_they_come_at_once(house, olga, closed):
    code = olga.write(invitations.add, 2, 7).code
    tries = (house.core.write(signing_up.as_guest, name, ADDRESS, code) for name in "ABC")
    assert house.at_once(*tries) == ["ok", "ok", "bad_invitation"]
    assert [(each.used, each.state) for each in house.read(invitations.listed)] == [(2, "used_up")]


def test_a_name_that_is_taken_costs_no_use_and_is_not_told_to_a_stranger(house, olga, closed):
    code = olga.write(invitations.add, 1, 7).code
    for typed, refusal in [
        ("", "invitation_needed"),
        ("x", "bad_invitation"),
        (code, "name_taken"),
    ]:
        with refused(refusal):
            sign_up(house, "Olga", typed)
    assert sign_up(house, "Ada", code) == "Ada"


def test_a_code_is_read_as_people_type_it(house, olga, closed):
    code = olga.write(invitations.add, 9, 7).code
    spellings = [
        code.upper(),
        f" {code.replace('-', ' ')} ",
        code.replace("-", ""),
        code.replace("-", "\N{EN DASH}"),
        f"https://example.org/games/invite/{code}/?from=chat",
    ]
    for number, typed in enumerate(spellings):
        assert sign_up(house, f"Player {number}", typed) == f"Player {number}"


def test_an_invitation_that_has_ended_says_how(house, olga, closed):
    used, expired, revoked = (olga.write(invitations.add, 1, days) for days in (2, 1, 2))
    sign_up(house, "Ada", used.code)
    for _ in range(2):
        olga.write(invitations.revoke, revoked.id)
    house.clock.advance(days=1)
    for invitation, why in [(used, "is used up"), (expired, "has expired"), (revoked, "revoked")]:
        with pytest.raises(Refusal, match=why):
            sign_up(house, "Bo", invitation.code)
    assert house.sql("SELECT count(*) FROM owners_log WHERE action = 'revoke_invitation'") == [(1,)]


def test_an_open_house_needs_no_code_and_minds_no_bad_one(house, olga):
    assert [sign_up(house, "Ada", ""), sign_up(house, "Bo", "wrong")] == ["Ada", "Bo"]


def test_a_board_vouches_for_its_callers(house, closed):
    assert caller(house, "Zed").account.name == "Zed"


def test_only_an_owner_invites_and_only_so_many_at_a_time(house, olga, ada, monkeypatch):
    with refused("forbidden"):
        ada.write(invitations.add, 1, 7)
    monkeypatch.setattr(invitations, "MAX_OPEN", 1)
    olga.write(invitations.add, 1, 7)
    with refused("too_many"):
        olga.write(invitations.add, 1, 7)
    house.clock.advance(days=7)
    assert olga.write(invitations.add, 1, 7).state == "open"


@pytest.mark.parametrize("how", ["ban", "delete"])
def test_an_owner_who_is_shut_out_cannot_invite_themselves_back(house, olga, closed, how):
    theirs, commands = olga.write(invitations.add, 9, 7), house.write(invitations.add, None, 1, 7)
    banned = members.Changes(standing="banned")
    shut_out = partial(members.change, changes=banned) if how == "ban" else members.delete
    house.run(shut_out(house.core, "Olga"))
    with refused("bad_invitation"):
        sign_up(house, "Olga again", theirs.code)
    assert sign_up(house, "Ada", commands.code) == "Ada"
