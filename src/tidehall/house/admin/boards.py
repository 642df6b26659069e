"""Adding, changing and removing the BBSes that send callers to the house."""

from dataclasses import dataclass
from ipaddress import ip_address

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, look_alikes, names
from tidehall.house.bbs import board_secrets, boards, callers
from tidehall.house.bbs.boards import MAX_NAME_LENGTH, Board
from tidehall.house.club import log, owners
from tidehall.house.club.owners import Actor
from tidehall.house.transaction import Transaction
from tidehall.store import tables

MAX_BOARDS = 200
"""Removed ones do not count. A door is never turned away, since it has the database itself."""
STAMP_LENGTH = 12

Which = str | int
"""A board's name, or its id."""


@dataclass(frozen=True)
class Address:
    """How a board without a secret is known."""

    typed: str
    alias_field: int | None = None
    """1 or 2. Without it, the alias is found from what the board sends."""


@dataclass(frozen=True)
class Added:
    board: Board
    secret: str | None
    """Only its digest is stored, so this is the one time that it is known."""
    before: Board | None
    """What it was, if it had been removed or had only run the door."""


def stamp(board: Board) -> str:
    """Changes with the board's secret or address, so that an old tab cannot end a newer one."""
    proof = f"{board.id} {board.secret_digest} {board.address} {board.alias_field}"
    return accounts.digest_of(proof)[:STAMP_LENGTH]


def runs_door(tx: Transaction, board: Board) -> bool:
    """Only a door makes a board that has neither a secret nor an address."""
    return not (board.secret_digest or board.address) or callers.any_by_door(tx, board)


def present(tx: Transaction) -> list[Board]:
    """In the order of their names."""
    return sorted(_stored(tx, removed=False), key=lambda board: (names.key(board.name), board.id))


def named(tx: Transaction, which: Which) -> Board:
    if isinstance(which, int):
        if board := boards.found_by(tx, id=which, removed=False):
            return board
        raise Refusal("not_found", "this BBS has been removed, or never was here")
    if board := _called(present(tx), names.tidy(which, MAX_NAME_LENGTH)):
        return board
    raise Refusal("not_found", "there is no BBS called {name}", name=which)


def add(
    tx: Transaction, typed: str, address: Address | None = None, *, actor: Actor = None
) -> Added:
    """With a new secret, unless an address is given. A removed board gets its callers back."""
    owners.check(tx, actor)
    name, others = names.clean(typed, MAX_NAME_LENGTH), present(tx)
    before = _called(others, name)
    if before and (before.secret_digest or before.address):
        if names.key(before.name) != names.key(name):
            raise _name_of_door(name, before)
        raise Refusal(
            "board_exists",
            "{name} has been added already; you can replace its secret or change its address",
            name=before.name,
        )
    if before:
        board = before
    else:
        if len(others) >= MAX_BOARDS:
            raise Refusal("too_many", "a house may have {limit} BBSes at most", limit=MAX_BOARDS)
        _check_free(name, others)
        before = _called(_stored(tx, removed=True), name)
        board = (
            boards.change(tx, before, name=name, removed=False)
            if before
            else boards.add(tx, names.key(name), name)
        )
    if address:
        board, secret = _with_address(tx, board, address), None
    else:
        board, secret = _with_new_secret(tx, board)
    _note(tx, actor, "add_board", board)
    return Added(board, secret, before)


def replace_secret(
    tx: Transaction, which: Which, seen: str | None = None, *, actor: Actor = None
) -> tuple[Board, str]:
    """The old secret or address stops working, and its calls end. `seen` is a `stamp`."""
    owners.check(tx, actor)
    board, secret = _with_new_secret(tx, _unchanged(named(tx, which), seen))
    _note(tx, actor, "board_secret", board)
    return board, secret


def set_address(
    tx: Transaction, which: Which, address: Address, seen: str | None = None, *, actor: Actor = None
) -> Board:
    """In place of its secret or its old address."""
    owners.check(tx, actor)
    before = named(tx, which)
    if (board := _with_address(tx, before, address)) != before:
        _unchanged(before, seen)
        _note(tx, actor, "board_address", board)
    return board


def rename(tx: Transaction, which: Which, typed: str, *, actor: Actor = None) -> Board:
    """The old name is free again, unless its door gives it as `--board`."""
    owners.check(tx, actor)
    board, name = named(tx, which), names.clean(typed, MAX_NAME_LENGTH)
    if name == board.name:
        return board
    _check_free(name, [other for other in present(tx) if other.id != board.id])
    if any(_answers_to(other, name) for other in _stored(tx, removed=True)):
        raise Refusal(
            "name_taken",
            "a removed BBS is called {name}; to free the name, add that BBS again and rename it",
            name=name,
        )
    log.note(tx, actor, "rename_board", old=board.name, new=name)
    return boards.change(
        tx, board, name=name, key=board.key if runs_door(tx, board) else names.key(name)
    )


def remove(tx: Transaction, which: Which, seen: str | None = None, *, actor: Actor = None) -> None:
    """Its calls by RLogin end, and its callers keep their accounts. Its door brings it back."""
    owners.check(tx, actor)
    if isinstance(which, int) and boards.found_by(tx, id=which, removed=True):
        return
    board = _unchanged(named(tx, which), seen)
    boards.change(tx, board, removed=True, secret_digest=None, address=None, alias_field=None)
    log.note(tx, actor, "remove_board", board=board.name)


def _stored(tx: Transaction, *, removed: bool) -> list[Board]:
    query = select(tables.boards).filter_by(removed=removed).order_by(tables.boards.c.id)
    return [Board(*row) for row in tx.db.execute(query)]


def _called(among: list[Board], name: str) -> Board | None:
    """A door also answers to its `--board`, which no other has. Doors may share a shown name."""
    key = names.key(name)
    found = [each for each in among if each.key == key]
    found = found or [each for each in among if names.key(each.name) == key]
    if len(found) > 1:
        raise Refusal(
            "name_taken",
            "several BBSes are called {name}; use one of these names: {names}",
            name=name,
            names=", ".join(each.key for each in found),
        )
    return found[0] if found else None


def _answers_to(board: Board, name: str) -> bool:
    return names.key(name) in (board.key, names.key(board.name))


def _name_of_door(name: str, board: Board) -> Refusal:
    return Refusal(
        "name_taken",
        "the door of {other} uses the name {name}; choose another",
        name=name,
        other=board.name,
    )


def _check_free(name: str, others: list[Board]) -> None:
    key, outline = names.key(name), look_alikes.outline(name)
    for other in others:
        if key == names.key(other.name):
            raise Refusal("name_taken", "the name {name} is taken", name=name)
        if key == other.key:
            raise _name_of_door(name, other)
        alike = outline == look_alikes.outline(other.name)
        if alike and not look_alikes.differ_plainly(name, other.name):
            raise Refusal(
                "name_taken", "that looks too much like {name}, which is taken", name=other.name
            )


def _unchanged(board: Board, seen: str | None) -> Board:
    if seen not in (None, stamp(board)):
        raise Refusal(
            "board_changed",
            "{name} has just been given another secret or address, so nothing was changed",
            name=board.name,
        )
    return board


def _with_new_secret(tx: Transaction, board: Board) -> tuple[Board, str]:
    secret = board_secrets.new()
    digest = board_secrets.digest(secret)
    return boards.change(tx, board, secret_digest=digest, address=None, alias_field=None), secret


def _with_address(tx: Transaction, board: Board, given: Address) -> Board:
    address = _normalised(given.typed.strip())
    if (other := boards.found_by(tx, address=address)) and other.id != board.id:
        raise Refusal(
            "address_taken",
            "{address} is the address of {name}; a second BBS there needs a secret",
            address=address,
            name=other.name,
        )
    return boards.change(
        tx, board, secret_digest=None, address=address, alias_field=given.alias_field
    )


def _normalised(typed: str) -> str:
    if "/" in typed:
        raise Refusal("bad_request", "give the one address from which the BBS calls, not a network")
    try:
        address = boards.as_stored(ip_address(typed))
    except ValueError:
        raise Refusal(
            "bad_request",
            "that is not an IP address, such as 203.0.113.7; give it without a host name or a port",
        ) from None
    if address.is_unspecified or address.is_multicast:
        raise Refusal("bad_request", "no call can come from {address}", address=str(address))
    return str(address)


def _note(tx: Transaction, actor: Actor, action: log.Action, board: Board) -> None:
    address = {"address": board.address} if board.address else {}
    log.note(tx, actor, action, None, board=board.name, **address)
