"""What the `admin` commands share: opening the house, asking, and telling unclear names apart."""

import sys
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import TYPE_CHECKING, TypeVar

import click

from tidehall.cli.opening import existing, in_house
from tidehall.house.settings import Settings
from tidehall.rules import fields
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.accounts.accounts import Account
    from tidehall.house.house import House
    from tidehall.house.transaction import Transaction

_T = TypeVar("_T")


def in_existing_house(place: Place, work: Callable[["House"], Awaitable[_T]]) -> _T:
    existing(place)
    return in_house(place, Settings(), work)


def with_unclear_names(
    place: Place, read: Callable[["Transaction"], _T]
) -> tuple[_T, dict[str, str]]:
    """What `read` finds, and for each unclear name a column that tells it from the others."""
    from tidehall.house.admin import listing

    found, unclear = in_existing_house(
        place, lambda house: house.read(lambda tx: (read(tx), listing.unclear_names(tx)))
    )
    return found, {name: f"\t{_spelled_out(account)}" for name, account in unclear.items()}


def _spelled_out(account: "Account") -> str:
    letters = (c if c.isascii() else f"<U+{ord(c):04X}>" for c in account.name)
    return f"number {account.id}: {''.join(letters)}"


by_number = click.option(
    "--number", is_flag=True, help="NAME is the number that `accounts` shows for an unclear name."
)


yes_option = click.option("--yes", is_flag=True, help="Do not ask first. A script is never asked.")


def ask_first(question: str, yes: bool) -> None:
    if not yes and sys.stdin.isatty():
        click.confirm(fields.printable(question), abort=True, err=True)


def print_row(*columns: str) -> None:
    click.echo("\t".join(map(fields.printable, columns)))


def last_call(at: datetime | None) -> str:
    return f"{at:%Y-%m-%d %H:%M}" if at else "-"


def who_is(place: Place, name: str, number: bool) -> str | int:
    """An operator is asked before an unclear name is acted on. A script is only told."""
    from tidehall.house.admin import moderation

    if number:
        return click.IntRange(1, 2**31 - 1)(name)
    account, unclear = with_unclear_names(place, lambda tx: moderation.named(tx, name))
    if account.name in unclear:
        click.echo(
            f"This is {_spelled_out(account)}. The name is blank or looks like another: "
            "see `tidehall admin accounts`, and choose with --number.",
            err=True,
        )
        ask_first("Go on with this account?", yes=False)
    return name
