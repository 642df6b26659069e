"""`tidehall backup`, `restore` and `admin move`."""

import signal
import sys
from datetime import UTC, datetime
from pathlib import Path

import click

from tidehall.cli import options
from tidehall.cli.opening import existing
from tidehall.errors import Refusal
from tidehall.store.place import Place

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))
_replacing_a_house = click.option(
    "--force", is_flag=True, help="Replace the house that is there, after backing it up."
)


@click.command()
@_file
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@options.place
def backup(file: Path, force: bool, place: Place) -> None:
    """Copy the whole house into FILE. People can play on meanwhile."""
    from tidehall.store import backups
    from tidehall.store.nightly import Backup, NightlyFiles

    _clean_up_if_terminated()
    source = existing(place)
    backups.check_destination(source, file, replace=force)
    backups.make(source, file)
    size = file.stat().st_size
    NightlyFiles(place).note_by_hand(Backup(datetime.now(UTC), size))
    click.echo(f"{source.name} is backed up in {file} ({size / 1e6:.1f} MB).")


@click.command()
@_file
@_replacing_a_house
@options.place
def restore(file: Path, force: bool, place: Place) -> None:
    """Bring back the house that is in the backup FILE."""
    from tidehall.store import backups
    from tidehall.store.sqlite import Sqlite

    _clean_up_if_terminated()
    kept = backups.restore(Sqlite(file), place, replace=force)
    click.echo(f"The house is restored from {file}.{_kept_in(kept)}")


@click.command("move")
@click.argument("url", required=False)
@_replacing_a_house
@options.place
def move_house(url: str | None, force: bool, place: Place) -> None:
    """Move the house in the data folder to the PostgreSQL database at URL, or at --database."""
    from tidehall.store import backups

    if not (url or place.url):
        raise click.UsageError("name the database to move to")
    source, target = existing(Place(place.folder)), Place(place.folder, url or place.url)
    if source.in_use():
        # A running server would write its next move to the old database.
        raise Refusal("in_use", "{name} is in use; stop Tidehall first", name=source.name)
    _clean_up_if_terminated()
    kept = backups.restore(source, target, replace=force)
    place.moved_marker.touch()
    click.echo(
        f"The house is now in the {target.backend().name}: start it with --database. "
        f"{source.name} is as it was.{_kept_in(kept)}"
    )


def _clean_up_if_terminated() -> None:
    """By default SIGTERM ends Python on the spot, which would leave the unfinished file behind."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def _kept_in(path: Path | None) -> str:
    return f" The house that was there is kept in {path}." if path else ""
