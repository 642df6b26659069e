"""`tidehall admin boards`: the BBSes that send callers to the house."""

from ipaddress import ip_address
from typing import TYPE_CHECKING

import click

from tidehall.cli import options
from tidehall.cli.admin import callers
from tidehall.cli.admin.house import ask_first, in_existing_house, last_call, print_row, yes_option
from tidehall.cli.opening import in_house
from tidehall.errors import Refusal
from tidehall.house.settings import Settings
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.admin.board_lists import ListedBoard
    from tidehall.house.admin.boards import Added
    from tidehall.house.transaction import Transaction

DEEDS = {
    "add_board": "added the BBS {board}",
    "board_secret": "gave the BBS {board} a new secret",
    "board_address": "set the address of the BBS {board}",
    "rename_board": "renamed the BBS {old} to {new}",
    "remove_board": "removed the BBS {board}",
    "unlink_caller": "unlinked from the BBS {board}",
}
"""How the owners' log words what was done."""

_alias_field = click.option(
    "--alias-field",
    type=click.IntRange(1, 2),
    metavar="1|2",
    help="Which of RLogin's first two fields holds the alias, for a BBS with an address.",
)


def in_words(action: str, details: dict[str, str | int]) -> str:
    """For the owners' log. The details that the wording leaves out follow it."""
    deed = DEEDS[action]
    rest = (f"{name}: {value}" for name, value in details.items() if f"{{{name}}}" not in deed)
    return ", ".join((deed.format_map(details), *rest))


@click.group("boards", invoke_without_command=True)
@options.place
def group(place: Place) -> None:
    """List, add and remove the BBSes that send callers, by a door or by RLogin."""
    if not click.get_current_context().invoked_subcommand:
        _print_list(place)


@group.command("list")
@options.place
def list_boards(place: Place) -> None:
    """List the BBSes. Each has its name, how it comes in, its callers and last call (UTC)."""
    _print_list(place)


@group.command()
@click.argument("name")
@click.option("--address", metavar="IP", help="For a BBS that cannot send a secret: its address.")
@_alias_field
@options.place
def add(name: str, address: str | None, alias_field: int | None, place: Place) -> None:
    """Add a BBS for RLogin, and print its secret."""
    from tidehall.house.admin import board_lists, boards
    from tidehall.store.schema import stored_revision

    if alias_field and address is None:
        raise click.UsageError("--alias-field needs --address; beside a secret, the alias is found")
    known_by = None if address is None else boards.Address(address, alias_field)

    def register(tx: "Transaction") -> tuple["Added", "ListedBoard"]:
        added = boards.add(tx, name, known_by)
        return added, board_lists.described(tx, added.board)

    is_new = place.url is None and stored_revision(place.backend()) is None
    try:
        added, board = in_house(place, Settings(), lambda house: house.write(register))
    except Refusal as refusal:
        if refusal.code != "board_exists":
            raise
        raise click.ClickException(
            f"{refusal.values['name']} has been added already; "
            "see `tidehall admin boards replace-secret` and `set-address`"
        ) from None
    if is_new:
        click.echo(f"There was no house in {place.folder}, so one was made.")
    if added.before is None:
        click.echo(f"{board.name} is added.")
    elif added.before.removed:
        click.echo(
            f"{board.name} is added again. Callers who get their accounts back: {board.callers:,}."
        )
    else:
        click.echo(f"{board.name} keeps its door, and can now use RLogin too.")
    click.echo("It can call while `tidehall serve` runs with --rlogin-port.")
    if added.secret:
        _print_secret(added.secret)
    else:
        _print_address(board.address)


@group.command()
@click.argument("name")
@yes_option
@options.place
def replace_secret(name: str, yes: bool, place: Place) -> None:
    """Give NAME a new secret. The old secret or address stops working, and its calls end."""
    from tidehall.house.admin import boards

    old = _found(place, name)
    if old.has_secret or old.address:
        ask_first(f"Lock {old.name} out until it sends the new secret?", yes)
    _, secret = in_existing_house(
        place, lambda house: house.write(boards.replace_secret, old.id, old.stamp)
    )
    ended = "The old one" if old.has_secret else old.address and "Its address"
    click.echo(f"{old.name} has a new secret." + (f" {ended} no longer works." if ended else ""))
    _print_secret(secret)


@group.command()
@click.argument("name")
@click.argument("address", metavar="IP")
@_alias_field
@yes_option
@options.place
def set_address(name: str, address: str, alias_field: int | None, yes: bool, place: Place) -> None:
    """Know NAME by this address. Its secret or its old address stops working."""
    from tidehall.house.admin import boards

    old = _found(place, name)
    if old.has_secret:
        ask_first(f"The secret of {old.name} will stop working. Go on?", yes)
    elif old.address not in (None, address):
        ask_first(f"Calls of {old.name} from {old.address} will stop working. Go on?", yes)
    known_by = boards.Address(address, alias_field or old.alias_field)
    board = in_existing_house(
        place, lambda house: house.write(boards.set_address, old.id, known_by, old.stamp)
    )
    click.echo(
        f"{old.name} is known by its address" + (", and has no secret." if old.has_secret else ".")
    )
    _print_address(board.address)


@group.command()
@click.argument("name")
@click.argument("new")
@options.place
def rename(name: str, new: str, place: Place) -> None:
    """Show the BBS called NAME as NEW."""
    from tidehall.house.admin import boards

    old = _found(place, name)
    board = in_existing_house(place, lambda house: house.write(boards.rename, old.id, new))
    click.echo(f"{old.name} is called {board.name}.")
    if old.door:
        click.echo("Leave its door's --board as it is. A --board-name there replaces this name.")


@group.command()
@click.argument("name")
@yes_option
@options.place
def remove(name: str, yes: bool, place: Place) -> None:
    """Remove NAME, and end its calls by RLogin. Its callers keep their accounts and games."""
    from tidehall.house.admin import boards

    board = _found(place, name)
    ask_first(f"Remove {board.name}?", yes)
    in_existing_house(place, lambda house: house.write(boards.remove, board.id, board.stamp))
    click.echo(f"{board.name} is removed. Its callers keep their accounts and games.")
    if board.has_secret or board.address:
        click.echo("Its calls by RLogin end. Adding the name again brings its callers back.")
    if board.door:
        click.echo(
            "A door cannot be locked out: the BBS reappears at its next call, "
            "unless you take the door off its menu."
        )


group.add_command(callers.list_callers)
group.add_command(callers.unlink)


def _found(place: Place, name: str) -> "ListedBoard":
    from tidehall.house.admin import board_lists, boards

    return in_existing_house(
        place,
        lambda house: house.read(lambda tx: board_lists.described(tx, boards.named(tx, name))),
    )


def _print_list(place: Place) -> None:
    from tidehall.house.accounts import names
    from tidehall.house.admin import board_lists

    found = in_existing_house(place, lambda house: house.read(board_lists.all_boards))
    for board in found:
        key = [] if board.key == names.key(board.name) else [f"--board {board.key}"]
        count = f"callers: {board.callers:,}"
        print_row(board.name, _ways(board), count, last_call(board.called_at), *key)
    if not found:
        click.echo("There is no BBS yet; see `tidehall admin boards add`.", err=True)


def _ways(board: "ListedBoard") -> str:
    ways = (
        board.door and "door",
        board.has_secret and "secret",
        board.address and f"address {board.address}",
        board.alias_field and f"alias in field {board.alias_field}",
    )
    return ", ".join(way for way in ways if way)


def _print_secret(secret: str) -> None:
    click.echo("Have it send this secret as the password, and the caller's alias as the user name.")
    # Scripts take the last word of the output, so nothing may follow it.
    click.echo(f"It is shown only this once: {secret}")


def _print_address(address: str | None) -> None:
    click.echo(f"Whoever connects from {address} can play as any of its callers.")
    if address and ip_address(address).is_loopback:
        click.echo("That is everyone in a tunnel, also another BBS that leaves out its secret.")
