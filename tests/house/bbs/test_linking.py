"""Linking a board's user to an account by a code, and what such a call may then do."""

from base64 import b64encode

import pytest

from tests.direct import ADDRESS, DAILY_FLUT, Person, refused
from tests.house.bbs.calling import caller, let_in
from tests.tournaments import Tournament
from tidehall.house import linking_by_code, rate_limits, walls
from tidehall.house.accounts import accounts, credentials, identities, passwords, ways_in
from tidehall.house.admin import moderation
from tidehall.house.bbs import callers, codes, linking
from tidehall.house.club import letting_in, ownership
from tidehall.house.tournaments import directing

PASSWORD = "correct horse"
KEY = "ssh-ed25519 " + b64encode(b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + bytes(32)).decode()


def offer(house, credential, code):
    return house.run(linking_by_code.offer(house.core, credential, code))


def link(house, credential, code):
    return house.write(linking_by_code.link, credential, code, offer(house, credential, code))


def linked(person, board="bbs"):
    """The credential of a call that comes in as this person."""
    credential = let_in(person.house, "Rain", board)
    return link(person.house, credential, person.write(codes.make).code)


def set_password(house, credential, present=""):
    house.run(passwords.change(house.core, credential, present, PASSWORD, ADDRESS))


def change(house, credential, work, present=""):
    return house.run(passwords.change_ways_in(house.core, credential, present, ADDRESS, work))


def add_key(tx, account):
    identities.add_ssh_key(tx, account, KEY)


@pytest.mark.both_databases
def test_a_code_links_once_and_an_unused_account_is_erased(house, ada):
    before, other = let_in(house, "Rain", user=7), let_in(house, "Snow")
    code = ada.write(codes.make).code
    assert code.replace("-", "") not in str(house.sql("SELECT * FROM caller_codes"))
    assert offer(house, before, code).fate == "erased"

    after = link(house, before, f" {code.lower().replace('-', '')} ")
    assert after == let_in(house, "Rain", user=7)
    assert after.account_id == ada.id
    assert house.read(credentials.revoked, [before, after]) == {before}
    assert house.read(accounts.by_name, "Rain") is None
    with refused("not_found"):
        offer(house, other, code)
    with refused("own_account"):
        offer(house, after, ada.write(codes.make).code)
    [exported] = ada.export()["callers"]
    assert (exported["board"], exported["alias"], exported["key"]) == ("bbs", "Rain", "bbs user 7")
    assert house.faults() == []


def test_a_code_ends_with_its_time_the_next_code_and_a_new_password(house, ada):
    credential = let_in(house, "Rain")
    for ending in (
        lambda: house.clock.advance(minutes=10),
        lambda: ada.write(codes.make),
        lambda: set_password(house, ada.credential),
    ):
        code = ada.write(codes.make).code
        assert offer(house, credential, code).name == "Ada"
        ending()
        with refused("not_found"):
            offer(house, credential, code)


def test_wrong_codes_are_limited_for_that_caller_alone(house, ada):
    house.restart(rate_limits=True)
    guesser, neighbour = let_in(house, "Rain"), let_in(house, "Snow")
    code = ada.write(codes.make).code
    with refused("bad_request"):
        offer(house, guesser, "O0O0-I1I1")
    for _ in range(rate_limits.WRONG_CODES_OF_A_CALLER.count):
        assert offer(house, guesser, code)
        with refused("not_found"):
            offer(house, guesser, "CCCC-CCCC")
    with refused("too_many"):
        offer(house, guesser, code)
    assert offer(house, neighbour, code).name == "Ada"


def test_who_gets_no_code_and_who_cannot_use_one(house, ada, bo):
    with refused("not_offered"):
        ada.write(codes.make)
    credential = let_in(house, "Rain")
    for account in (house.guest("Robot", bot=True).account, house.write(accounts.home)):
        with refused("not_offered"):
            house.write(codes.make, account)
    code = ada.write(codes.make).code
    with refused("not_offered"):
        offer(house, bo.credential, code)
    house.write(moderation.set_standing, "Rain", "muted")
    with refused("forbidden"):
        offer(house, credential, code)


def test_games_are_given_up_only_as_announced_and_only_if_nobody_could_move(house, ada, bo):
    rain, credential = caller(house, "Rain"), let_in(house, "Rain")
    rain.write(walls.write, None, "Hello")
    code = ada.write(codes.make).code
    told = offer(house, credential, code)
    game = bo.open(DAILY_FLUT, rain)
    with refused("stale"):
        house.write(linking_by_code.link, credential, code, told)
    told = offer(house, credential, code)
    assert (told.fate, told.running) == ("closed", {game.id})
    link(house, credential, code)
    assert bo.show(game).over
    assert house.read(accounts.by_name, "Rain").id == rain.id

    game, credential = bo.open(DAILY_FLUT, caller(house, "Snow")), let_in(house, "Snow")
    set_password(house, credential)
    code = ada.write(codes.make).code
    assert offer(house, credential, code).fate == "kept"
    link(house, credential, code)
    assert bo.show(game).status == "running"


def test_an_account_keeps_playing_for_the_board_that_it_linked_first(house, ada):
    let_in(house, "Rain", "Older")
    linked(ada, "Harbour"), linked(ada, "Older")
    assert house.read(callers.board_names, [ada.id]) == {ada.id: "Harbour"}


@pytest.mark.both_databases
def test_a_linked_call_changes_no_way_in_without_the_password(house, ada):
    credential = linked(ada)
    changes = (add_key, identities.remove_ssh_keys, codes.make)
    with refused("forbidden"):
        set_password(house, credential)
    for work in changes:
        with refused("forbidden"):
            change(house, credential, work)
    set_password(house, ada.credential)
    for work in changes:
        with refused("forbidden"):
            change(house, credential, work, "wrong horse")
        change(house, credential, work, PASSWORD)
    set_password(house, credential, PASSWORD)


def test_a_caller_is_free_until_there_is_a_way_in_besides_their_board(house):
    away = let_in(house, "Snow", "Harbour")
    for alias, second_way in (
        ("Rain", lambda own: change(house, own, add_key)),
        ("Snow", lambda own: link(house, away, change(house, own, codes.make).code)),
    ):
        own = let_in(house, alias)
        assert house.read(ways_in.proof_needed, own) == "none"
        second_way(own)
        assert house.read(ways_in.proof_needed, own) == "other_way"


def test_a_call_from_a_board_has_no_owners_powers(house, ada, bo):
    credential, cup = linked(ada), Tournament(bo)
    house.write(ownership.set_owner, ada.account, owner=True)
    calling = Person(house, house.read(credentials.account_of, credential), None)
    assert not cup.view(calling).you.may_direct
    with refused("forbidden"):
        cup.do(directing.cancel, by=calling)
    house.write(accounts.sign_out, ada.token)
    with refused("forbidden"):
        set_password(house, credential)


def test_an_unlinked_number_gets_a_new_account_and_the_old_one_keeps_its_games(house, bo):
    rain, before = caller(house, "Rain", user=7), let_in(house, "Rain", user=7)
    game, code = bo.open(DAILY_FLUT, rain), rain.write(codes.make).code
    with refused("not_found"):
        bo.write(linking.unlink_own, before.caller_id)
    house.write(linking.unlink, before.caller_id)
    with refused("not_found"):
        house.write(linking.unlink, before.caller_id)

    assert house.read(credentials.revoked, [before]) == {before}
    assert caller(house, "Rain", user=7).account.name == "Rain@bbs"
    with refused("not_found"):
        offer(house, let_in(house, "Rain", user=7), code)
    assert rain.show(game).status == "running"
    secret = house.write(letting_in.sign_in_link, None, rain.account)
    assert house.run(letting_in.follow(house.core, secret, None))[0] == rain.account
