"""Making a backup in a process of its own.

Copying from PostgreSQL keeps an interpreter busy, and in a thread every move would wait for it. A
process can also be stopped at once. It only fills a draft, which the server renames or deletes.
"""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Event

from tidehall.errors import Refusal
from tidehall.store import backups
from tidehall.store.place import Place

_LOOK_SECONDS = 0.05
_NICENESS = 10


class StoppedError(Exception):
    """The copy was called off."""


def write_copy(place: Place, draft: Path, stop: Event) -> None:
    """Returns once `draft` is a whole and checked copy of the house."""
    # By standard input, since anyone can read a command line and the URL may hold a password.
    order: bytes | None = json.dumps([str(place.folder), place.url, str(draft)]).encode()
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Ctrl+C is for the server, which then ends this process.
        start_new_session=True,
    ) as process:
        while not stop.is_set():
            try:
                said = process.communicate(order, timeout=_LOOK_SECONDS)[0].decode()
                break
            except subprocess.TimeoutExpired:
                order = None
        else:
            process.kill()
            raise StoppedError
    if process.returncode:
        cause = said or f"exit status {process.returncode}"
        raise Refusal("unwritable", "the house could not be copied ({cause})", cause=cause)


def _main() -> int:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    folder, url, draft = json.load(sys.stdin)
    try:
        backups.write_copy(Place(Path(folder), url).backend(), Path(draft))
    except (Refusal, OSError, sqlite3.Error) as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(_main())
