"""Writing files that other nodes may be showing or writing at the same moment."""

import os
import re
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from tidehall.errors import Refusal

_ABANDONED_SECONDS = 60
_UNFINISHED = re.compile(r"(\w+)\.\d+\.tmp")
# Whoever writes them, and with whatever umask, the board's user must be able to read them.
_FILE_MODE, _FOLDER_MODE = 0o644, 0o755


def write(folder: Path, contents: Mapping[str, bytes]) -> None:
    path = folder
    try:
        _make(folder)
        _clear_abandoned(folder, {Path(name).stem for name in contents})
        for name, content in contents.items():
            _replace(path := folder / name, content)
    except OSError as error:
        raise Refusal(
            "unwritable", "cannot write {path}: {cause}", path=path, cause=error.strerror
        ) from None


def _make(folder: Path) -> None:
    for missing in reversed([each for each in (folder, *folder.parents) if not each.exists()]):
        with suppress(FileExistsError):
            missing.mkdir()
            _open_up(missing, _FOLDER_MODE)


def _replace(path: Path, content: bytes) -> None:
    unfinished = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        unfinished.write_bytes(content)
        _open_up(unfinished, _FILE_MODE)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _open_up(path: Path, mode: int) -> None:
    # A share or a DOS drive may have no permissions to set.
    with suppress(OSError):
        path.chmod(path.stat().st_mode | mode)


def _clear_abandoned(folder: Path, stems: Collection[str]) -> None:
    """A door that was killed while writing has left its temporary file."""
    for left in folder.glob("*.tmp"):
        ours = (named := _UNFINISHED.fullmatch(left.name)) and named[1] in stems
        with suppress(OSError):
            if ours and time.time() - left.stat().st_mtime > _ABANDONED_SECONDS:
                left.unlink()
