"""Writing a database under a temporary name, and clearing away what a killed writer has left.

A draft has a lock file beside it, which its writer holds from before the draft exists until it is
gone. The system frees the lock when the writer dies. SQLite does the locking, since it can on every
disk that can take the draft.
"""

import glob
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from tidehall.errors import Refusal
from tidehall.store.sqlite import SIDE_FILES

_ID_DIGITS = 16
_LOCK_WAIT_SECONDS = 5
_OLD_SECONDS = 60 * 60


@contextmanager
def written_atomically(path: Path) -> Iterator[Path]:
    """A temporary file, readable only by its owner, that is synced and renamed to `path`."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        clear_abandoned(path.parent, path.name)
        with _new_draft(path.parent.absolute()) as draft:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        _sync_folder(path.parent)
    except (OSError, sqlite3.Error) as error:
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError | sqlite3.Error) -> Refusal:
    cause = error.strerror if isinstance(error, OSError) else error
    return Refusal("unwritable", "cannot write {path} ({cause})", path=path, cause=cause)


@contextmanager
def alone(lock: Path) -> Iterator[bool]:
    """Hold a lock file, which is deleted afterwards. Gives False if someone else holds it."""
    lock.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            held.enter_context(_holding(lock.absolute(), wait_seconds=0))
            free = True
        except sqlite3.Error as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise unwritable(lock.parent, error) from None
            free = False
        try:
            yield free
        finally:
            # Windows deletes no file that is open.
            held.close()
            if free:
                with suppress(OSError):
                    lock.unlink()


def clear_abandoned(folder: Path, destination: str | None = None) -> None:
    """Delete the drafts whose writers are dead. What cannot be deleted stays.

    In a folder that is not the house's alone, name the `destination` that is being written to.
    """
    for lock in _files(folder.absolute(), f".tidehall-{'[0-9a-f]' * _ID_DIGITS}.lock"):
        draft = lock.with_suffix(".part")
        with suppress(OSError, sqlite3.Error):
            # A new lock file without a draft may be one that its writer is just about to lock.
            if draft.exists() or _is_old(lock):
                with _holding(lock, wait_seconds=0):
                    _delete(draft)
                lock.unlink()
    # Release 0.1.0 named a draft after its destination and took no lock, so only its age can tell.
    name = glob.escape(destination) if destination else "*.sqlite3"
    for draft in _files(folder, f".{name}.{'[a-z0-9_]' * 8}.part"):
        with suppress(OSError):
            if _is_old(draft):
                _delete(draft)


def _is_old(file: Path) -> bool:
    return time.time() - file.stat().st_mtime > _OLD_SECONDS


def _files(folder: Path, pattern: str) -> list[Path]:
    """No links and no pipes, since others may be able to write to the folder."""
    try:
        return [each for each in folder.glob(pattern) if each.is_file() and not each.is_symlink()]
    except OSError:
        return []


@contextmanager
def _new_draft(folder: Path) -> Iterator[Path]:
    lock = folder / f".tidehall-{secrets.token_hex(_ID_DIGITS // 2)}.lock"
    draft = lock.with_suffix(".part")
    lock.touch(mode=0o600, exist_ok=False)
    try:
        with _holding(lock, wait_seconds=_LOCK_WAIT_SECONDS):
            draft.touch(mode=0o600, exist_ok=False)
            yield draft
    finally:
        # If the draft cannot be deleted, the lock file stays to lead the next clearing to it.
        with suppress(OSError):
            _delete(draft)
            lock.unlink()


@contextmanager
def _holding(lock: Path, wait_seconds: float) -> Iterator[None]:
    with closing(sqlite3.connect(lock, timeout=wait_seconds)) as db:
        db.execute("PRAGMA journal_mode = MEMORY")
        db.execute("BEGIN EXCLUSIVE")
        yield


def _delete(draft: Path) -> None:
    for end in (*SIDE_FILES, ""):
        Path(f"{draft}{end}").unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
