"""Pretend hosted games, so that a screen can show positions that are in no game of the house."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from tidehall.house.games.hosted_game import HostedGame, Seat, Terms, Timing
from tidehall.house.ids import AccountId
from tidehall.rules.game import Game

_G = TypeVar("_G", bound=Game)
_S = TypeVar("_S")


def account_in(seat: int | None) -> AccountId | None:
    """Views are made for accounts, so each seat gets a pretend account with the seat's number."""
    return None if seat is None else AccountId(seat)


def for_positions(
    positions: Sequence[_G], names: Sequence[str], state: _S, now: datetime
) -> Iterator[HostedGame[_G, _S]]:
    game = HostedGame(
        number=0,
        id="",
        status="running",
        terms=Terms("online"),
        seats=tuple(Seat(name, account_in(seat)) for seat, name in enumerate(names)),
        start=positions[0],
        position=positions[0],
        state=state,
        timing=Timing(now),
        changed_at=now,
    )
    return (
        replace(game, position=each, status="over" if each.over else "running", revision=each.seq)
        for each in positions
    )
