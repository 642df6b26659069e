"""`tidehall admin`: the operator's commands. They work beside a running house."""

import secrets
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

import click

from tidehall.cli import options
from tidehall.cli.backups import move_house
from tidehall.cli.letting_in import invite, sign_in_link
from tidehall.cli.opening import existing, in_house
from tidehall.cli.reports import dismiss_report, list_reports
from tidehall.errors import Refusal
from tidehall.house.settings import Settings
from tidehall.rules import fields
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.accounts.accounts import Account, Standing
    from tidehall.house.house import House
    from tidehall.house.transaction import Transaction

_T = TypeVar("_T")


def _in_house(place: Place, work: Callable[["House"], Awaitable[_T]]) -> _T:
    existing(place)
    return in_house(place, Settings(), work)


def _with_unclear_names(
    place: Place, read: Callable[["Transaction"], _T]
) -> tuple[_T, dict[str, str]]:
    """What `read` finds, and for each unclear name a column that tells it from the others."""
    from tidehall.house.admin import moderation

    found, unclear = _in_house(
        place, lambda house: house.read(lambda tx: (read(tx), moderation.unclear_names(tx)))
    )
    return found, {name: f"\t{_spelled_out(account)}" for name, account in unclear.items()}


def _spelled_out(account: "Account") -> str:
    letters = (c if c.isascii() else f"<U+{ord(c):04X}>" for c in account.name)
    return f"number {account.id}: {''.join(letters)}"


_by_number = click.option(
    "--number", is_flag=True, help="NAME is the number that `accounts` shows for an unclear name."
)


def _who(place: Place, name: str, number: bool) -> str | int:
    """An operator is asked before an unclear name is acted on. A script is only told."""
    from tidehall.house.admin import moderation

    if number:
        return click.IntRange(1, 2**31 - 1)(name)
    account, unclear = _with_unclear_names(place, lambda tx: moderation.named(tx, name))
    if account.name in unclear:
        click.echo(
            f"This is {_spelled_out(account)}. The name is blank or looks like another: "
            "see `tidehall admin accounts`, and choose with --number.",
            err=True,
        )
        if sys.stdin.isatty():
            click.confirm("Go on with this account?", abort=True, err=True)
    return name


@click.group()
@options.place
def admin(place: Place) -> None:
    """Look after a house's accounts, posts and games."""


@admin.command("accounts")
@options.place
def list_accounts(place: Place) -> None:
    """List the accounts. A name that is blank or looks like another is also spelled out."""
    from tidehall.house.accounts import accounts

    everyone, unclear = _with_unclear_names(place, accounts.everyone)
    for account in everyone:
        kind = "password" if not account.guest else "locked" if account.home else "guest"
        line = f"{account.name}\t{'bot' if account.bot else kind}\t{account.standing}"
        click.echo(line + unclear.get(account.name, ""))


@admin.command("posts")
@click.option("--limit", type=click.IntRange(1, 100_000), default=30, show_default=True)
@options.place
def list_posts(limit: int, place: Place) -> None:
    """List the latest posts on every wall, with their numbers."""
    from tidehall.house import walls

    latest, unclear = _with_unclear_names(place, lambda tx: walls.latest(tx, limit))
    for post in reversed(latest):
        wall = post.game_id or "global"
        line = f"{post.id}\t{post.at:%Y-%m-%d %H:%M}\t{wall}\t{post.name}\t{post.text}"
        click.echo(line + unclear.get(post.name, ""))


@admin.command()
@click.argument("number", type=click.IntRange(1, 2**31 - 1))
@options.place
def remove_post(number: int, place: Place) -> None:
    """Remove the post with this NUMBER."""
    from tidehall.house import walls

    _in_house(place, lambda house: house.write(walls.remove, number))
    click.echo(f"Post {number} is removed.")


def _add_standing_command(verb: str, standing: "Standing", meaning: str) -> None:
    @admin.command(verb, help=meaning)
    @click.argument("name")
    @_by_number
    @options.place
    def command(name: str, number: bool, place: Place) -> None:
        from tidehall.house.admin import moderation

        who = _who(place, name, number)
        account = _in_house(
            place, lambda house: house.write(moderation.set_standing, who, standing)
        )
        click.echo(f"{account.name} is {'in good standing' if standing == 'good' else standing}.")


_add_standing_command("mute", "muted", "Keep NAME from posting. They can still play.")
_add_standing_command("ban", "banned", "Shut NAME out, and resign their games.")
_add_standing_command("pardon", "good", "Lift NAME's mute or ban.")


@admin.command()
@click.argument("name")
@click.option("--stdin", is_flag=True, help="Read the password from standard input.")
@_by_number
@options.place
def reset_password(name: str, stdin: bool, number: bool, place: Place) -> None:
    """Give NAME a new password, and end all their sign-ins, tokens, SSH keys and notices.

    This is also how the private house's account, Home, is unlocked in a public house.
    """
    from tidehall.house.accounts import passwords
    from tidehall.house.admin import moderation

    who = _who(place, name, number)
    password = sys.stdin.readline().rstrip("\r\n") if stdin else secrets.token_urlsafe(12)

    async def reset(house: "House") -> "Account":
        password_hash = await passwords.hashed(password)
        return await house.write(moderation.reset_password, who, password_hash)

    account = _in_house(place, reset)
    click.echo(f"{account.name} has a new password" + ("." if stdin else f": {password}"))


@admin.command()
@click.argument("game")
@options.place
def void(game: str, place: Place) -> None:
    """Make GAME, an id or a number, count nowhere, whether it is running or finished."""
    from tidehall.house.admin import moderation

    number, voided = _in_house(place, lambda house: house.write(moderation.void, game))
    if voided:
        click.echo(f"Game {number} ({', '.join(filter(None, voided.names))}) is void.")
    else:
        click.echo(f"Game {number} was damaged, and is removed. Its log stays in the database.")


@admin.command()
@options.place
def verify(place: Place) -> None:
    """Replay every game's log against the stored positions and scores."""
    from tidehall.house import personal_data
    from tidehall.house.admin import audit

    async def check(house: "House") -> audit.Findings:
        # The scores of a half-erased account would not add up.
        await personal_data.finish_erasing(house)
        return await house.read(audit.verify)

    found = _in_house(place, check)
    for fault in found.faults:
        click.echo(fields.printable(fault))
    if found.faults:
        raise Refusal("damaged", "faults found in this house: {count}", count=len(found.faults))
    click.echo(f"All is well. Games replayed: {found.games:,}, with {found.moves:,} moves.")


admin.add_command(invite)
admin.add_command(sign_in_link)
admin.add_command(move_house)
admin.add_command(list_reports)
admin.add_command(dismiss_report)
