"""Reading a file that a user has named."""

from pathlib import Path

from tidehall.errors import Refusal


def read(path: Path, limit: int) -> bytes:
    """Reads just past the size limit at most, which is enough to refuse a larger file."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal(
            "unreadable", "cannot read {path}: {cause}", path=path, cause=error.strerror
        ) from None
