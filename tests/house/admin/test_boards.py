"""Adding, changing and removing BBSes, and unlinking their callers."""

import pytest

from tests.direct import SMALL_DAILY_FLUT, refused
from tests.house.bbs.calling import caller, let_in
from tidehall.house.accounts import credentials
from tidehall.house.admin import board_lists, boards, moderation, unlinking
from tidehall.house.admin.boards import Address
from tidehall.house.bbs import callers, linking, rlogin
from tidehall.house.club import log

HOST = "192.0.2.7"


def by_rlogin(house, first, second):
    arrival = house.read(rlogin.register).arrival(rlogin.Handshake(first, second, "ansi"), HOST)
    return house.write(rlogin.let_in, arrival)


def ended(house, call):
    return bool(house.read(credentials.revoked, [call]))


def listed(house):
    return {each.name: each for each in house.read(board_lists.all_boards)}


@pytest.mark.both_databases
def test_a_board_keeps_its_callers_through_a_new_secret_a_new_name_and_a_removal(house):
    first = house.write(boards.add, "Harbour")
    call = by_rlogin(house, first.secret, "Bob")
    _, second = house.write(boards.replace_secret, "harbour")
    assert ended(house, call)
    with pytest.raises(rlogin.BadHandshake):
        by_rlogin(house, first.secret, "Bob")
    again = by_rlogin(house, second, "Bob")
    house.write(boards.rename, "Harbour", "Quay")
    assert not ended(house, again)
    house.write(boards.remove, "Quay")
    assert ended(house, again)
    assert listed(house) == {}
    stranger = house.write(boards.add, "Harbour")
    assert by_rlogin(house, stranger.secret, "Bob").account_id != call.account_id
    back = house.write(boards.add, "QUAY")
    assert back.before.removed
    assert by_rlogin(house, back.secret, "Bob").account_id == again.account_id == call.account_id
    entries = house.read(log.read, 0, 10)[::-1]
    assert [(each.action, each.details) for each in entries] == [
        ("add_board", {"board": "Harbour"}),
        ("board_secret", {"board": "Harbour"}),
        ("rename_board", {"old": "Harbour", "new": "Quay"}),
        ("remove_board", {"board": "Quay"}),
        ("add_board", {"board": "Harbour"}),
        ("add_board", {"board": "QUAY"}),
    ]


def test_names_are_clear_and_boards_are_limited(house, monkeypatch):
    let_in(house, "Bob", "Harbour", 42)
    house.write(boards.add, "Harbour")
    house.write(boards.rename, "Harbour", "Mole")
    house.write(boards.add, "Quay")
    for name, code in (
        ("mole", "board_exists"),
        ("Harbour", "name_taken"),
        ("M\N{CYRILLIC SMALL LETTER O}le", "name_taken"),
        (" ", "bad_name"),
        ("x" * 41, "bad_name"),
    ):
        with refused(code):
            house.write(boards.add, name)
    for name in "MOLE", "Harbour", "Mo1e":
        with refused("name_taken"):
            house.write(boards.rename, "Quay", name)
    monkeypatch.setattr(boards, "MAX_BOARDS", 2)
    with refused("too_many"):
        house.write(boards.add, "Pier")
    house.write(boards.remove, "Quay")
    house.write(boards.add, "Pier")
    with refused("name_taken"):
        house.write(boards.rename, "Pier", "quay")
    assert list(listed(house)) == ["Mole", "Pier"]


def test_an_address_is_one_machines_and_one_boards(house):
    added = house.write(boards.add, "Harbour", Address(f"::FFFF:{HOST}", 2))
    assert (added.secret, added.board.address) == (None, HOST)
    call = by_rlogin(house, "Robert Smith", "Bob")
    assert house.read(credentials.account_of, call).name == "Bob"
    for typed in "bbs.example", "192.0.2.0/24", f"{HOST}:513", "0.0.0.0", "":
        with refused("bad_request"):
            house.write(boards.add, "Quay", Address(typed))
    with refused("address_taken"):
        house.write(boards.add, "Quay", Address(HOST))
    assert list(listed(house)) == ["Harbour"]
    moved = house.write(boards.set_address, "Harbour", Address("2001:DB8:0::1%eth0"))
    assert moved.address == "2001:db8::1"
    assert ended(house, call)
    assert house.write(boards.replace_secret, "Harbour")[0].address is None


def test_a_door_can_be_given_a_secret_but_cannot_be_locked_out(house):
    call = let_in(house, "Bob", "Harbour", 42)
    house.write(boards.add, "harbour")
    board = listed(house)["Harbour"]
    assert (board.door, board.has_secret, board.callers) == (True, True, 1)
    house.write(boards.remove, "Harbour")
    assert let_in(house, "Bob", "Harbour", 42) == call
    assert not listed(house)["Harbour"].has_secret


def test_an_old_tab_cannot_end_a_newer_secret(house):
    board = house.write(boards.add, "Harbour").board
    seen = boards.stamp(board)
    presses = (house.core.write(boards.replace_secret, board.id, seen) for _ in range(2))
    assert house.at_once(*presses) == ["ok", "board_changed"]
    with refused("board_changed"):
        house.write(boards.set_address, board.id, Address(HOST), seen)
    with refused("board_changed"):
        house.write(boards.remove, board.id, seen)
    assert listed(house)["Harbour"].has_secret


@pytest.mark.both_databases
def test_a_reused_user_number_gets_a_new_account_and_the_old_one_keeps_its_games(house):
    board = "A user group"
    bob, ada = caller(house, "Bob", board, 42), caller(house, "Ada 100%", board)
    game = bob.open(SMALL_DAILY_FLUT, ada)

    def found(search):
        page = house.read(board_lists.callers_of_board, board, search, 0, 1)
        return page.total, [(each.alias, each.user_number) for each in page.callers]

    assert found("") == (2, [("Ada 100%", None)])
    assert found("%") == (1, [("Ada 100%", None)])
    assert found("42") == found("BO") == (1, [("Bob", "42")])
    (old,) = house.read(board_lists.callers_known_as, board, "42")
    house.write(unlinking.unlink, old.id)
    cy = caller(house, "Cy", board, 42)
    with refused("not_found"):
        house.write(unlinking.unlink, old.id)
    assert caller(house, "Cy", board, 42).id == cy.id != bob.id
    assert house.load(game).due_seat_of(cy.id, house.clock.now) is None
    assert "Bob" in house.load(game).names


def test_a_reset_password_unlinks_the_callers_who_came_by_a_code(house):
    own_call, ada = let_in(house, "Bob", user=1), house.guest("Ada")
    for password_hash in ("a hash", "another hash"):
        house.write(moderation.reset_password, "Bob", password_hash)
    assert not ended(house, own_call)
    (thief,) = house.read(callers.found_by, id=let_in(house, "Thief", user=2).caller_id)
    thiefs_call = house.write(linking.move, thief, ada.account)
    assert not ended(house, thiefs_call)
    house.write(moderation.reset_password, "Ada", "another hash")
    assert ended(house, thiefs_call)
