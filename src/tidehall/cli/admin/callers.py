"""`tidehall admin boards callers` and `unlink`: a BBS's users, and their accounts."""

from typing import TYPE_CHECKING

import click

from tidehall.cli import options
from tidehall.cli.admin.house import ask_first, in_existing_house, last_call, print_row, yes_option
from tidehall.rules import fields
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.admin.board_lists import ListedCaller, ListedCallers
    from tidehall.house.admin.boards import Which
    from tidehall.house.transaction import Transaction


@click.command("callers")
@click.argument("board", metavar="[BBS]", required=False)
@click.option(
    "--search", default="", metavar="TEXT", help="A user number, or part of an alias or a name."
)
@click.option("--limit", type=click.IntRange(1, 100_000), default=50, show_default=True)
@options.place
def list_callers(board: str | None, search: str, limit: int, place: Place) -> None:
    """List a BBS's latest callers.

    Each has an alias, what they are known by, an account and a last call (UTC). With only one BBS,
    its name can be left out.
    """
    from tidehall.house.admin import board_lists

    def read(tx: "Transaction") -> "ListedCallers":
        return board_lists.callers_of_board(tx, _which(tx, board), search, 0, limit)

    found = in_existing_house(place, lambda house: house.read(read))
    for caller in found.callers:
        print_row(
            caller.alias or "-", _known_by(caller), caller.member, last_call(caller.called_at)
        )
    cut = f" These are the latest {limit:,}; see --limit and --search." * (found.total > limit)
    click.echo(f"Callers: {found.total:,}.{cut}", err=True)


@click.command()
@click.argument("words", metavar="[BBS] USER", nargs=-1, required=True)
@click.option("--id", "chosen", type=int, metavar="N", help="Which one, if several fit USER.")
@yes_option
@options.place
def unlink(words: tuple[str, ...], chosen: int | None, yes: bool, place: Place) -> None:
    """Unlink a caller from their account, which keeps its games.

    USER is a user number or an alias that the BBS has given to someone new, whose next call then
    gets a new account. With only one BBS, its name can be left out.
    """
    from tidehall.house.admin import board_lists, unlinking

    if len(words) > 2:
        raise click.UsageError("put a name or an alias with spaces in quotes")
    board, user = words[0] if len(words) == 2 else None, words[-1]
    fitting = in_existing_house(
        place,
        lambda house: house.read(
            lambda tx: board_lists.callers_known_as(tx, _which(tx, board), user)
        ),
    )
    caller = _the_one([each for each in fitting if chosen in (None, each.id)], user)
    who = in_words(caller)
    ask_first(f"{who} plays as {caller.member}. Unlink them?", yes)
    in_existing_house(place, lambda house: house.write(unlinking.unlink, caller.id))
    click.echo(f"{who} is unlinked, and their next call gets a new account.")
    click.echo(f"The account {caller.member} keeps its games.")


def in_words(caller: "ListedCaller") -> str:
    return fields.printable(f"{caller.alias or 'A caller'} ({_known_by(caller)} at {caller.board})")


def _which(tx: "Transaction", given: str | None) -> "Which":
    from tidehall.house.admin import boards

    if given is not None:
        return given
    found = boards.present(tx)
    if not found:
        raise click.ClickException("there is no BBS yet")
    if len(found) > 1:
        raise click.ClickException("name the BBS first; `tidehall admin boards` lists them")
    return found[0].id


def _the_one(fitting: list["ListedCaller"], user: str) -> "ListedCaller":
    if len(fitting) == 1:
        return fitting[0]
    if not fitting:
        problem = f"no caller there has the user number or alias {user}"
        raise click.ClickException(f"{problem}; see `tidehall admin boards callers`")
    for each in fitting:
        print_row(f"--id {each.id}", _known_by(each), each.member, last_call(each.called_at))
    raise click.ClickException(f"these callers all fit {user}; choose one with --id")


def _known_by(caller: "ListedCaller") -> str:
    if caller.user_number is not None:
        return f"user {caller.user_number}"
    return "RLogin alias" if caller.way == "rlogin" else "door alias"
