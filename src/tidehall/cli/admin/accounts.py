"""The `admin` commands for accounts."""

import secrets
import sys
from typing import TYPE_CHECKING

import click

from tidehall.cli import options
from tidehall.cli.admin import callers
from tidehall.cli.admin.house import by_number, in_existing_house, who_is, with_unclear_names
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.accounts.accounts import Account, Standing
    from tidehall.house.admin.board_lists import ListedCaller
    from tidehall.house.admin.members import Changes
    from tidehall.house.house import House


def _change(place: Place, name: str, number: bool, changes: "Changes") -> "Account":
    from tidehall.house.admin import members

    who = who_is(place, name, number)
    return in_existing_house(place, lambda house: members.change(house, who, changes))


def _say_if_ownerless(place: Place, former: "Account") -> None:
    from tidehall.house.club import owners

    if former.owner and not in_existing_house(place, lambda house: house.read(owners.names)):
        click.echo("The house has no owner left; see `tidehall admin promote`.", err=True)


@click.command("accounts")
@options.place
def list_accounts(place: Place) -> None:
    """List the accounts. A name that is blank or looks like another is also spelled out.

    An owner has a fifth column.
    """
    from tidehall.house.accounts import accounts

    everyone, unclear = with_unclear_names(place, accounts.everyone)
    for account in everyone:
        kind = "password" if not account.guest else "locked" if account.home else "guest"
        line = f"{account.name}\t{'bot' if account.bot else kind}\t{account.standing}"
        line += unclear.get(account.name, "\t" if account.owner else "")
        click.echo(line + ("\towner" if account.owner else ""))


def _standing_command(verb: str, standing: "Standing", meaning: str) -> click.Command:
    @click.command(verb, help=meaning)
    @click.argument("name")
    @by_number
    @options.place
    def command(name: str, number: bool, place: Place) -> None:
        from tidehall.house.admin.members import Changes

        account = _change(place, name, number, Changes(standing=standing))
        click.echo(f"{account.name} is {'in good standing' if standing == 'good' else standing}.")
        _say_if_ownerless(place, account)

    return command


def _ownership_command(verb: str, meaning: str, *, owner: bool) -> click.Command:
    @click.command(verb, help=meaning)
    @click.argument("name")
    @by_number
    @options.place
    def command(name: str, number: bool, place: Place) -> None:
        from tidehall.house.admin.members import Changes

        account = _change(place, name, number, Changes(owner=owner))
        click.echo(f"{account.name} is {'an' if owner else 'not an'} owner.")
        _say_if_ownerless(place, account)

    return command


@click.command()
@click.argument("name")
@click.argument("new")
@by_number
@options.place
def rename(name: str, new: str, number: bool, place: Place) -> None:
    """Give NAME the name NEW, also in their games and scores."""
    from tidehall.house.accounts import names
    from tidehall.house.admin.members import Changes

    account = _change(place, name, number, Changes(name=new))
    click.echo(f"{account.name} is called {names.tidy(new)}.")


@click.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@by_number
@options.place
def delete(name: str, yes: bool, number: bool, place: Place) -> None:
    """Erase NAME's account for good. Games with other people stay, without the name."""
    from tidehall.house.admin import members, moderation

    who = who_is(place, name, number)
    account = in_existing_house(place, lambda house: house.read(moderation.named, who))
    if not (yes or sys.stdin.isatty()):
        raise click.UsageError("there is no terminal to ask at; add --yes to erase the account")
    if not yes:
        question = f"Erase {account.name} with their posts, scores and own games, for good?"
        click.confirm(question, abort=True, err=True)
    in_existing_house(place, lambda house: members.delete(house, account.id))
    click.echo(f"{account.name} is deleted.")
    _say_if_ownerless(place, account)


@click.command()
@click.argument("name")
@click.option("--stdin", is_flag=True, help="Read the password from standard input.")
@by_number
@options.place
def reset_password(name: str, stdin: bool, number: bool, place: Place) -> None:
    """Give NAME a new password, and end all their sign-ins, tokens, links, SSH keys and notices.

    Callers from BBSes who were linked to it by a code are unlinked too.
    This is also how the private house's account, Home, is unlocked in a public house.
    """
    from tidehall.house.accounts import passwords
    from tidehall.house.admin import board_lists, moderation

    who = who_is(place, name, number)
    password = sys.stdin.readline().rstrip("\r\n") if stdin else secrets.token_urlsafe(12)

    async def reset(house: "House") -> tuple["Account", list["ListedCaller"]]:
        password_hash = await passwords.hashed(password)
        linked = await house.read(
            lambda tx: board_lists.callers_of_members(tx, [moderation.named(tx, who).id])
        )
        account = await house.write(moderation.reset_password, who, password_hash)
        left = await house.read(board_lists.callers_of_members, [account.id])
        return account, [each for each in linked if each.id not in {kept.id for kept in left}]

    account, unlinked = in_existing_house(place, reset)
    for caller in unlinked:
        click.echo(f"{callers.in_words(caller)} is unlinked, and can link again with a code.")
    click.echo(f"{account.name} has a new password" + ("." if stdin else f": {password}"))


COMMANDS = (
    list_accounts,
    _standing_command("mute", "muted", "Keep NAME from posting. They can still play."),
    _standing_command("ban", "banned", "Shut NAME out, and resign their games."),
    _standing_command("pardon", "good", "Lift NAME's mute or ban."),
    _ownership_command("promote", "Make NAME an owner of the house.", owner=True),
    _ownership_command("demote", "Make the owner NAME an ordinary member.", owner=False),
    rename,
    delete,
    reset_password,
)
