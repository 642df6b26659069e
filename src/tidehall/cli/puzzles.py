"""`tidehall puzzles`: packs of phrases for CONFLUX."""

import csv
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from tidehall.cli import files, options
from tidehall.cli.opening import in_house
from tidehall.errors import Refusal
from tidehall.house.settings import Settings
from tidehall.i18n import messages
from tidehall.i18n.catalogues import own_name
from tidehall.i18n.messages import _, ngettext
from tidehall.phrases import built_in
from tidehall.phrases.reading import pack_file
from tidehall.rules import fields
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.accounts.accounts import Account
    from tidehall.house.conflux.packs import Pack
    from tidehall.house.transaction import Transaction

_T = TypeVar("_T")

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))
_owner = click.option(
    "--owner", metavar="NAME", help="An account of a public house; by default the home account."
)


@click.group()
@options.place
def puzzles(place: Place) -> None:
    """Make packs of your own phrases for CONFLUX."""


@puzzles.command()
@_file
@options.data
def check(file: Path, data: Path) -> None:
    """Print the phrases in FILE as they are read, one a line.

    FILE has a phrase a line, or is a CSV, TSV or xlsx with a column headed "phrase" and perhaps one
    headed "category"; - is standard input. What is left out is reported on standard error.
    """
    for entry in _read(file).phrases:
        click.echo(entry.phrase)


@puzzles.command()
@_file
@click.option("--name", help="By default the file's.")
@click.option("--replace", is_flag=True, help="Replace the pack of that name.")
@_owner
@options.place
def add(file: Path, name: str | None, replace: bool, owner: str | None, place: Place) -> None:
    """Keep the phrases in FILE as a pack. --language is theirs too."""
    from tidehall.house.conflux import packs

    if name is None and file == Path("-"):
        raise click.UsageError(_("a pack from standard input needs a --name"))
    entries, called = _read(file).phrases, file.stem if name is None else name
    language = built_in.nearest_language(messages.catalogue.get().language)

    def save(tx: "Transaction", account: "Account") -> "Pack":
        before = packs.by_name(tx, account, called)
        if before and not replace:
            taken = fields.quoted(before.name)
            raise Refusal(
                "name_taken", "{name} is there already; see --replace and --name", name=taken
            )
        return packs.save(tx, account, called, language, entries, before.id if before else None)

    pack = _as_owner(place, owner, save)
    saved = ngettext(
        "{name} has {n} phrase, in {language}. Choose it under Puzzles.",
        "{name} has {n} phrases, in {language}. Choose it under Puzzles.",
        pack.count,
        name=fields.quoted(pack.name),
        language=own_name(pack.language),
    )
    click.echo(saved)


@puzzles.command("list")
@click.argument("name", required=False)
@_owner
@options.place
def list_packs(name: str | None, owner: str | None, place: Place) -> None:
    """List the packs, or print the one called NAME as a TSV that reads back the same."""
    from tidehall.house.conflux import packs

    if name is not None:
        found = _as_owner(place, owner, lambda tx, own: packs.phrases(tx, _named(tx, own, name).id))
        rows = [("phrase", "category"), *((each.phrase, each.category) for each in found)]
        csv.writer(sys.stdout, delimiter="\t", lineterminator="\n").writerows(rows)
        return
    listed = _as_owner(place, owner, packs.of_account)
    for pack in listed:
        categories = ", ".join(each.name for each in pack.categories if each.name)
        click.echo(f"{pack.name}\t{pack.language}\t{pack.count}\t{categories}".rstrip())
    if not listed:
        click.echo(_("There are no packs yet. Make one with: tidehall puzzles add FILE"), err=True)


@puzzles.command()
@click.argument("name")
@_owner
@options.place
def remove(name: str, owner: str | None, place: Place) -> None:
    """Remove the pack called NAME. Games that have begun go on."""
    from tidehall.house.conflux import packs

    _as_owner(place, owner, lambda tx, own: packs.remove(tx, own, _named(tx, own, name).id))
    click.echo(_("{name} is removed.", name=fields.quoted(name)))


def _read(file: Path) -> pack_file.Reading:
    limit, gettext = pack_file.MAX_BYTES, messages.catalogue.get().gettext
    found = pack_file.read(
        sys.stdin.buffer.read(limit + 1) if file == Path("-") else files.read(file, limit)
    )
    for entry, fault in found.problems:
        place = pack_file.place_of(entry).message(gettext)
        click.echo(f"{place}: {fields.quoted(entry.phrase)}: {fault.message(gettext)}", err=True)
    if not found.phrases:
        raise pack_file.nothing_to_play()
    return found


def _as_owner(
    place: Place, owner: str | None, work: Callable[["Transaction", "Account"], _T]
) -> _T:
    from tidehall.house.accounts import accounts
    from tidehall.house.admin import moderation

    def run(tx: "Transaction") -> _T:
        return work(tx, accounts.home(tx) if owner is None else moderation.named(tx, owner))

    return in_house(place, Settings(), lambda house: house.write(run))


def _named(tx: "Transaction", account: "Account", name: str) -> "Pack":
    from tidehall.house.conflux import packs

    if pack := packs.by_name(tx, account, name):
        return pack
    raise Refusal("not_found", "there is no pack called {name}", name=fields.quoted(name))
