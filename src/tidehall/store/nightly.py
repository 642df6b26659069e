"""The nightly backups in a data folder, and the note that a backup by hand leaves there.

A night has one file, named after its date. So however often a server starts, and however many
share the folder, a new backup pushes out at most one old one a night.
"""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from threading import Event

import msgspec

from tidehall.errors import Refusal
from tidehall.store import backup_process
from tidehall.store.drafts import alone, unwritable, written_atomically
from tidehall.store.place import Place
from tidehall.store.sqlite import Sqlite

KEPT = 7
# What a backup must leave free, so that it is never the reason why a move finds the disk full.
_SPARE_BYTES = 100_000_000


@dataclass(frozen=True)
class Backup:
    at: datetime
    bytes: int


class NightlyFiles:
    def __init__(self, place: Place) -> None:
        self._place = place
        # Houses in several databases may have been left with the same data folder.
        database = Path(place.backend().name).name if place.url else ""
        self._house = "".join(f"-{word}" for word in re.findall(r"\w+", database))
        self._ending = f"-nightly{self._house}.sqlite3"

    def kept(self) -> dict[date, Backup]:
        found = {}
        with suppress(OSError):
            for path in self._place.backups.glob(f"????-??-??{self._ending}"):
                with suppress(ValueError, FileNotFoundError):
                    night, file = date.fromisoformat(path.name[:10]), path.stat()
                    found[night] = Backup(datetime.fromtimestamp(file.st_mtime, UTC), file.st_size)
        return found

    def make(self, night: date, now: datetime, stop: Event) -> None:
        """Does nothing if another server has made this night's backup, or is making it."""
        path = self._path(night)
        try:
            with alone(path.with_name(f".nightly{self._house}.lock")) as our_turn:
                if not our_turn or path.exists():
                    return
                self._check_room()
                with written_atomically(path) as draft:
                    backup_process.write_copy(self._place, draft, stop)
                    os.utime(draft, (now.timestamp(), now.timestamp()))
                self._delete_oldest(night)
        except OSError as error:
            raise unwritable(path, error) from None

    def by_hand(self) -> Backup | None:
        try:
            return msgspec.json.decode(self._note.read_bytes(), type=Backup)
        except (OSError, msgspec.DecodeError):
            return None

    def note_by_hand(self, backup: Backup) -> None:
        """The backup is good without its note, so a folder that takes none is no error."""
        with suppress(OSError):
            # Made anew, since root may have written the last one, or be writing this one.
            self._note.unlink(missing_ok=True)
            with self._note.open("xb") as note:
                note.write(msgspec.json.encode(backup))

    @property
    def _note(self) -> Path:
        return self._place.folder / f"last-backup-by-hand{self._house}.json"

    def _path(self, night: date) -> Path:
        return self._place.backups / f"{night}{self._ending}"

    def _check_room(self) -> None:
        source, kept = self._place.backend(), self.kept()
        if isinstance(source, Sqlite):
            size = source.path.stat().st_size
        else:
            size = kept[max(kept)].bytes if kept else 0
        needed, free = size + _SPARE_BYTES, shutil.disk_usage(self._place.backups).free
        if free < needed:
            raise Refusal(
                "unwritable",
                "the disk is too full for a backup: {free} MB are free, and it takes {needed} MB",
                free=free // 1_000_000,
                needed=-(-needed // 1_000_000),
            )

    def _delete_oldest(self, tonight: date) -> None:
        # A date in the future comes from a wrong clock, and must not outlast the real ones.
        nights = sorted(self.kept(), key=lambda night: (night <= tonight, night))
        for night in nights[:-KEPT]:
            self._path(night).unlink(missing_ok=True)
