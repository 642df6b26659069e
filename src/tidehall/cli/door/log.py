"""The sysop's log. A board shows a door's standard error to the caller, or to nobody."""

import logging
import os
from contextlib import suppress
from pathlib import Path

from tidehall.cli import logs
from tidehall.store import file_owners

FILE_NAME = "door.log"
MAX_BYTES = 1024 * 1024
"""A longer log becomes door.log.1, in place of the one before."""


def start(data: Path) -> None:
    logs.start("info", _SharedFile(data))


class _SharedFile(logging.Handler):
    """Opens the file for each line, since every node writes to it and may have renamed it."""

    def __init__(self, data: Path) -> None:
        super().__init__()
        self._data = data

    def emit(self, record: logging.LogRecord) -> None:
        line = f"{self.format(record)}\n"
        try:
            _append(self._data, line)
        except OSError:
            from platformdirs import user_log_path

            # The line most likely says that the data folder cannot be written.
            with suppress(OSError):
                _append(user_log_path("tidehall", appauthor=False), line)


def _append(folder: Path, line: str) -> None:
    path = folder / FILE_NAME
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileNotFoundError):
        if path.stat().st_size > MAX_BYTES:
            path.replace(f"{path}.1")
    with open(path, "a", encoding="utf-8", errors="replace", opener=_private) as file:
        file.write(line)
    file_owners.give_to_folders_owner(path)


def _private(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o600)
