"""`tidehall puzzles`: packs of phrases for CONFLUX."""

import sys
from collections.abc import Callable, Iterator
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args

import click

from tidehall.cli import files, options
from tidehall.cli.opening import in_house
from tidehall.errors import Refusal
from tidehall.house.settings import Settings
from tidehall.i18n import messages
from tidehall.i18n.catalogues import own_name
from tidehall.i18n.messages import _, ngettext
from tidehall.phrases import built_in
from tidehall.phrases.reading import checking, exact, markup, pack_file
from tidehall.phrases.reading.tables import Choices, Separator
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


def _choices(command: Callable[..., None]) -> Callable[..., None]:
    """The options that overrule a guess, which the command gets as `choices`."""

    @click.option("--column", metavar="COLUMN", help="The phrases': a header, or a number from 1.")
    @click.option("--category-column", metavar="COLUMN", help="The categories', or 0 for none.")
    @click.option("--also-column", metavar="COLUMN", help="The other spellings', or 0 for none.")
    @click.option("--header/--no-header", default=None, help="Whether a row names the columns.")
    @click.option(
        "--separator", type=click.Choice(get_args(Separator)), help="What divides the columns."
    )
    @click.option("--encoding", metavar="NAME", help="Such as utf-8, cp1252 or mac-roman.")
    @wraps(command)
    def with_choices(**given: Any) -> None:
        names = "column", "category_column", "also_column", "header", "separator", "encoding"
        choices = Choices(**{name: given.pop(name) for name in names})
        command(choices=choices, **given)

    return with_choices


@click.group()
@options.place
def puzzles(place: Place) -> None:
    """Make packs of your own phrases for CONFLUX."""


@puzzles.command()
@_file
@_choices
@options.data
def check(file: Path, choices: Choices, data: Path) -> None:
    """Print the phrases in FILE as they are read, one a line.

    FILE has a phrase a line, or is a CSV, TSV, JSON or xlsx; - is standard input. What was guessed
    and what is left out go to standard error. The options overrule the guesses.
    """
    found = _read(file, choices)
    _report(found)
    for entry in found.phrases:
        click.echo(entry.phrase)


@puzzles.command()
@_file
@click.option("--name", help="By default the file's.")
@click.option("--replace", is_flag=True, help="Replace the pack of that name.")
@_choices
@_owner
@options.place
def add(
    file: Path, name: str | None, replace: bool, choices: Choices, owner: str | None, place: Place
) -> None:
    """Keep the phrases in FILE as a pack. --language is theirs too."""
    from tidehall.house.conflux import packs

    if name is None and file == Path("-"):
        raise click.UsageError(_("a pack from standard input needs a --name"))
    found, called = _read(file, choices), file.stem if name is None else name
    language = built_in.nearest_language(messages.catalogue.get().language)

    def save(tx: "Transaction", account: "Account") -> "Pack":
        before = packs.by_name(tx, account, called)
        if before and not replace:
            taken = fields.quoted(before.name)
            raise Refusal(
                "name_taken", "{name} is there already; see --replace and --name", name=taken
            )
        return packs.save(
            tx, account, called, language, found.phrases, before.id if before else None
        )

    pack = _as_owner(place, owner, save)
    _report(found)
    saved = ngettext(
        "{name} has {n} phrase, in {language}. Choose it under Phrases.",
        "{name} has {n} phrases, in {language}. Choose it under Phrases.",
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
        click.echo(
            exact.as_tsv((each.phrase, each.category, each.also) for each in found), nl=False
        )
        return
    listed = _as_owner(place, owner, packs.of_account)
    for pack in listed:
        categories = ", ".join(each.name for each in pack.categories if each.name)
        cells = (
            markup.as_text(pack.name),
            pack.language,
            str(pack.count),
            markup.as_text(categories),
        )
        click.echo("\t".join(cells).rstrip())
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


def _read(file: Path, choices: Choices) -> pack_file.Reading:
    limit = pack_file.MAX_BYTES
    data = sys.stdin.buffer.read(limit + 1) if file == Path("-") else files.read(file, limit)
    found = pack_file.read(data, choices)
    if not found.phrases:
        _report(found)
        raise pack_file.nothing_to_play()
    return found


def _report(found: pack_file.Reading) -> None:
    gettext = messages.catalogue.get().gettext
    if found.layout and (guesses := list(_guesses(found.layout))):
        click.echo(_("Read with: {options}", options=" ".join(guesses)), err=True)
    for entry, fault in found.problems:
        place = checking.place_of(entry).message(gettext)
        click.echo(f"{place}: {fields.quoted(entry.phrase)}: {fault.message(gettext)}", err=True)
    for warning in found.warnings:
        click.echo(_("Note: {warning}", warning=warning.message(gettext)), err=True)


def _guesses(layout: pack_file.Layout) -> Iterator[str]:
    """The options that would read the file in the same way. A plain list needs none."""
    columns = layout.columns
    if layout.encoding and not layout.encoding.startswith("utf"):
        yield f"--encoding {layout.encoding}"
    if layout.table.separator not in (None, "none"):
        yield f"--separator {layout.table.separator}"
    if columns.header is not None:
        yield "--header"
    elif len(columns.names) > 1 and not columns.sheet.column_names:
        yield "--no-header"
    used = {"column": columns.phrase, "category-column": columns.category}
    for option, n in (used | {"also-column": columns.also}).items():
        if n is not None and len(columns.names) > 1:
            name = columns.names[n].strip()
            yield f"--{option} {fields.quoted(name) if name else n + 1}"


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
