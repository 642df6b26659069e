"""Which board an RLogin handshake comes from, and which of its users is calling."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address

from sqlalchemy import select

from tidehall.house import rate_limits
from tidehall.house.accounts import credentials, names
from tidehall.house.accounts.credentials import Credential
from tidehall.house.bbs import alias_fields, board_secrets, boards, callers
from tidehall.house.bbs.boards import Board
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_TAGGED = re.compile(r"\[([^\[\]]+)\](.*)", re.DOTALL)
_WORD = re.compile(r"[\w=-]+")


class BadHandshake(Exception):
    """The argument is a reason for the log, so it never quotes a field."""


@dataclass(frozen=True)
class Handshake:
    first: str
    second: str
    terminal: str

    @property
    def from_goldmine(self) -> bool:
        """ENiGMA½'s module for plain RLogin, which leaves out both the terminal and its speed."""
        return self.terminal == "/" and self.second.endswith(self.first)

    @property
    def from_enigma(self) -> bool:
        """Its other modules also send the alias twice, once behind a tag, and give no speed."""
        tag, _alias = _split_tag(self.second)
        twice = self.second == f"[{tag}]{self.first}"
        return self.from_goldmine or (twice and not {"/", "="} & set(self.terminal))

    @property
    def wishes(self) -> str:
        """The third field, and any words that follow a secret in the tag."""
        return " ".join((self.terminal, *self.secret_tag()[0][1:]))

    def secret_tag(self) -> tuple[list[str], str]:
        """The words of a tag that begins with a secret, and the alias behind it.

        The tag is all that ENiGMA½ lets its sysop choose, and it adds no brackets of its own.
        """
        tag, alias = _split_tag(self.second)
        if not tag and self.first and self.second.endswith(self.first):
            tag, alias = self.second.removesuffix(self.first), self.first
        words = _WORD.findall(tag)
        return (words, alias) if words and board_secrets.looks_like_one(words[0]) else ([], "")


@dataclass(frozen=True)
class Arrival:
    board: Board
    alias: str
    tag: str
    """DoorParty's way for several boards to share a secret. It is never shown."""

    @property
    def key(self) -> str:
        tag = f"[{self.tag}]" if self.tag else ""
        return f"{self.board.id} {names.key(tag + self.alias)}"

    @property
    def address(self) -> str:
        """What limits are counted against, since boards behind a tunnel share an address."""
        return f"board {self.board.id}"


class Register:
    """The boards that may call, as of one moment. Asking it costs no query."""

    def __init__(self, known: Iterable[Board] = ()) -> None:
        self._by_digest: dict[str, Board] = {}
        self._by_address: dict[str, Board] = {}
        for board in known:
            if board.secret_digest:
                self._by_digest[board.secret_digest] = board
            if board.address:
                self._by_address[board.address] = board

    @property
    def empty(self) -> bool:
        return not (self._by_digest or self._by_address)

    def arrival(self, handshake: Handshake, host: str, *, names_a_game: bool = False) -> Arrival:
        first, second = handshake.first, handshake.second
        tag, behind_tag = handshake.secret_tag()
        for secret, alias in ((first, second), (second, first), ("".join(tag[:1]), behind_tag)):
            if board := self._by_digest.get(board_secrets.digest(secret)):
                return _arrival(board, alias)
        if tag or any(map(_holds_a_secret, (first, second, handshake.terminal))):
            raise BadHandshake("its secret is mistyped, replaced or in the wrong field")
        if not (board := self._by_address.get(_normalised(host))):
            raise BadHandshake("it has neither the secret nor the address of a registered board")
        field = board.alias_field or alias_fields.by_habit(
            callers.plain_alias(first),
            callers.plain_alias(second),
            handshake.terminal,
            names_a_game=names_a_game,
        )
        if field is None:
            raise BadHandshake(
                f"either field could be the alias; give {board.name} an --alias-field or a secret"
            )
        return _arrival(board, first if field == 1 else second)


def register(tx: Transaction) -> Register:
    rows = tx.db.execute(select(tables.boards).filter_by(removed=False))
    return Register(Board(*row) for row in rows)


def let_in(tx: Transaction, arrival: Arrival) -> Credential:
    """The board vouches for its callers, so they need no invitation."""
    board = arrival.board
    proof = {"secret_digest": board.secret_digest, "address": board.address}
    # It may have changed since the register was read.
    if not boards.found_by(tx, id=board.id, removed=False, **proof):
        raise credentials.signed_out()
    if not callers.found_by(tx, way="rlogin", key=arrival.key):
        tx.spend(rate_limits.SIGN_UPS, arrival.address)
    return callers.let_in(tx, board, "rlogin", arrival.key, arrival.alias)


def _arrival(board: Board, field: str) -> Arrival:
    if _holds_a_secret(field):
        raise BadHandshake(f"{board.name} sent a secret in place of the alias")
    tag, rest = _split_tag(callers.plain_alias(field))
    if not (alias := callers.plain_alias(rest)):
        raise BadHandshake(f"{board.name} sent no alias")
    return Arrival(board, alias, tag)


def _split_tag(field: str) -> tuple[str, str]:
    tagged = _TAGGED.fullmatch(field)
    return (tagged[1], tagged[2]) if tagged else ("", field)


def _holds_a_secret(field: str) -> bool:
    return any(map(board_secrets.looks_like_one, _split_tag(field)))


def _normalised(host: str) -> str:
    with suppress(ValueError):
        return str(boards.as_stored(ip_address(host)))
    return host
