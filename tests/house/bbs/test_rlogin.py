"""Who is calling by RLogin."""

import pytest

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import credentials
from tidehall.house.admin import boards
from tidehall.house.bbs import alias_fields, board_secrets, rlogin
from tidehall.house.bbs.rlogin import BadHandshake, Handshake

HOST = "203.0.113.7"


def arrival(house, first, second, terminal="ansi/38400", host=HOST):
    return house.read(rlogin.register).arrival(Handshake(first, second, terminal), host)


def account(house, *fields, **options):
    credential = house.write(rlogin.let_in, arrival(house, *fields, **options))
    return house.read(credentials.account_of, credential)


@pytest.fixture
def secret(house):
    return house.write(boards.add, "Harbour").secret


@pytest.mark.both_databases
def test_a_caller_is_the_pair_of_board_and_alias(house, secret):
    bob = account(house, secret, "Bob")
    assert bob.name == "Bob"
    for fields in (
        ("BOB", secret.upper()),
        (secret, "|04b\x1b[1mo\x01rb "),
        ("Bob", f"[{secret}]Bob"),
        ("Bob", f"{secret}Bob"),
        ("", f"[{secret} flut]Bob"),
    ):
        assert account(house, *fields) == bob
    assert account(house, house.write(boards.add, "Reef").secret, "Bob").name == "Bob@Reef"

    tagged = [account(house, secret, alias) for alias in ("[X]Bob", "[Y]Bob", "[x]|04bob")]
    assert [each.name for each in tagged] == ["Bob@Harbour", "Bob@Harbour2", "Bob@Harbour"]
    assert account(house, secret, "[X]Cy").name == "Cy"


def test_a_wrong_secret_is_never_an_alias_even_for_a_board_at_that_address(house, secret):
    house.write(boards.add, "Reef", boards.Address(HOST, alias_field=1))
    _, new = house.write(boards.replace_secret, "Harbour")
    for wrong in (secret, f"x{new[1:]}", new[:15].upper(), f'"{new}"', f"[{secret}]Bob"):
        for fields in ((wrong, "Bob"), ("Bob", wrong), ("Bob", "Bob", wrong)):
            with pytest.raises(BadHandshake, match="its secret is mistyped"):
                arrival(house, *fields)
    with pytest.raises(BadHandshake, match="a secret in place of the alias"):
        arrival(house, new, new)
    for empty in ("", " ", "|04", "[TAG]", "\N{ZERO WIDTH SPACE}"):
        with pytest.raises(BadHandshake, match="Harbour sent no alias"):
            arrival(house, new, empty)


def test_a_board_without_a_secret_is_known_by_its_address(house):
    house.write(boards.add, "Reef", boards.Address(HOST))
    assert account(house, "Bob", "Robert Smith", host=f"::ffff:{HOST}").name == "Bob"
    with pytest.raises(BadHandshake, match="neither the secret nor the address"):
        arrival(house, "Bob", "Robert Smith", host="203.0.113.8")
    with pytest.raises(BadHandshake, match="give Reef an --alias-field"):
        arrival(house, "Bob", "Robert Smith", "xtrn=flut")
    house.write(boards.set_address, "Reef", boards.Address(HOST, alias_field=1))
    assert account(house, "Bob", "Robert Smith", "xtrn=flut").name == "Bob"


@pytest.mark.parametrize(
    ("first", "second", "terminal", "field"),
    [
        ("bob42", "Robert Smith", "ansi-bbs/30000", 1),
        ("Bob", "Robert Smith", "syncterm/115200", 1),
        ("Bob", "", "ansi/38400", 1),
        ("hunter2", "Dark Knight", "XTRN=FLUT", 2),
        ("letmein", "Bob42", "syncterm/115200", 2),
        ("Bob", "hunter2", "syncterm/115200", 1),
        ("letmein", "[TAG]Bob", "ansi/38400", 2),
        ("[TAG]Bob", "Bob", "xtrn=flut", 1),
        ("letmein", "Bob", "", 2),
        ("", "Bob", "xterm/38400", 2),
        ("hunter2", "Bob", "ansi/38400", None),
    ],
)
def test_the_alias_is_found_by_the_senders_habits(first, second, terminal, field):
    assert alias_fields.by_habit(first, second, terminal) == field


def test_new_accounts_are_counted_by_board(house, secret, monkeypatch):
    monkeypatch.setattr(rate_limits, "SIGN_UPS", rate_limits.Rate(1, rate_limits.SIGN_UPS.period))
    bob = account(house, secret, "Bob")
    with pytest.raises(Refusal, match="too often"):
        account(house, secret, "Cy")
    assert account(house, secret, "Bob") == bob
    assert account(house, house.write(boards.add, "Reef").secret, "Cy").name == "Cy"


def test_a_secret_that_is_replaced_during_the_handshake_lets_nobody_in(house, secret):
    late = arrival(house, secret, "Bob")
    house.write(boards.replace_secret, "Harbour")
    with pytest.raises(Refusal, match="has been ended"):
        house.write(rlogin.let_in, late)


def test_secrets_are_short_enough_to_send_and_unlike_aliases():
    made = {board_secrets.new() for _ in range(50)}
    assert len(made) == 50
    assert all(len(each) == 24 and each.isalnum() and each.isascii() for each in made)
    assert not any(map(board_secrets.looks_like_one, ("TD7", "Dark Knight 7", "ltd7000000")))
