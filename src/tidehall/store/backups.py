"""Backups, restoring them, and moving a house. A backup is always a SQLite file."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from tidehall.errors import Refusal
from tidehall.store import copying, file_owners, schema
from tidehall.store.backend import Backend, refusal_for
from tidehall.store.drafts import clear_abandoned, written_atomically
from tidehall.store.place import Place
from tidehall.store.schema import stored_revision
from tidehall.store.sqlite import SIDE_FILES, Sqlite


def make(source: Backend, path: Path) -> None:
    """Write a consistent snapshot to `path`, atomically. The house can keep running."""
    with written_atomically(path) as draft:
        write_copy(source, draft)


def restore(source: Backend, place: Place, *, replace: bool) -> Path | None:
    """Make the house a copy of `source`. Returns where the house that was there has been kept."""
    target = place.backend()
    if isinstance(source, Sqlite) and source.path.exists() and not os.access(source.path, os.R_OK):
        raise Refusal("unreadable", "this user may not read {name}", name=source.name)
    if stored_revision(source, thorough=True) is None:
        raise Refusal("not_found", "there is no house in {name}", name=source.name)
    if (
        isinstance(source, Sqlite)
        and isinstance(target, Sqlite)
        and _same(source.path, target.path)
    ):
        raise Refusal("bad_request", "{name} is the house itself", name=source.name)
    kept = None
    if _holds_a_house(target):
        if not replace:
            raise Refusal(
                "occupied",
                "{name} holds a house already; add --force to replace it",
                name=target.name,
            )
        if target.in_use():
            raise Refusal("in_use", "{name} is in use; stop Tidehall first", name=target.name)
        kept = place.new_backup("replaced")
    if isinstance(target, Sqlite):
        with written_atomically(target.path) as draft:
            write_copy(source, draft)
            file_owners.give_to_folders_owner(draft)
            _set_aside(target.path, kept)
    else:
        if kept:
            make(target, kept)
        _copy_rows(source, target)
    return kept


def clear_drafts(place: Place, backend: Backend) -> None:
    """Delete what a killed restore or automatic backup has left in the house's own folders."""
    clear_abandoned(place.backups)
    if isinstance(backend, Sqlite):
        clear_abandoned(backend.path.parent, backend.path.name)


def check_destination(source: Backend, path: Path, *, replace: bool) -> None:
    own = [Path(f"{source.name}{end}") for end in ("", *SIDE_FILES)]
    if isinstance(source, Sqlite) and any(_same(path, each) for each in own):
        raise Refusal("bad_request", "{name} is the house itself", name=path)
    if path.is_dir():
        raise Refusal("bad_request", "{name} is a folder; name a file in it", name=path)
    if path.exists() and not replace:
        raise Refusal("occupied", "{name} exists already; add --force to replace it", name=path)


def _holds_a_house(target: Backend) -> bool:
    if isinstance(target, Sqlite):
        # A damaged file counts too: it may be all that is left of the latest moves.
        return target.path.is_file() and target.path.stat().st_size > 0
    return stored_revision(target) is not None


def _same(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def write_copy(source: Backend, draft: Path) -> None:
    """Fill the empty file `draft`, and check it."""
    if isinstance(source, Sqlite):
        with closing(source.connect_read_only()) as house, closing(sqlite3.connect(draft)) as copy:
            house.backup(copy)
    else:
        _copy_rows(source, Sqlite(draft))
    with closing(sqlite3.connect(draft)) as copy:
        # One file with no log beside it, which can be read from anywhere.
        copy.execute("PRAGMA journal_mode = DELETE")
        if (found := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise Refusal(
                "damaged",
                "{name} is damaged ({cause})",
                name=source.name,
                cause=found.splitlines()[-1],
            )


def _copy_rows(source: Backend, target: Backend) -> None:
    engine = target.engine(writing=True)
    try:
        with source.read_only_connection() as house, engine.begin() as copy:
            assert isinstance(house, Connection)
            target.lift_time_limits(copy)
            target.begin_writing(copy, exclusive=True)
            copying.copy_all(house, copy, schema.revision_of(house, source.name) or "head")
    except DBAPIError as error:
        raise refusal_for(error) from None
    finally:
        engine.dispose()


def _set_aside(path: Path, kept: Path | None) -> None:
    """Move the database with its journals, or SQLite would apply them to the new file."""
    for end in (*SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            if kept:
                kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                shutil.move(f"{path}{end}", f"{kept}{end}")
            else:
                Path(f"{path}{end}").unlink()
