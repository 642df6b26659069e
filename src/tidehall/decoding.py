"""Turning a file's bytes into text."""

from collections.abc import Collection

WESTERN = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
"""For records and settings, where a name or two is too little to tell code pages apart."""


def encoding_of(data: bytes, among: Collection[str] = WESTERN) -> str:
    """Python's name for the likeliest encoding. What is no text at all counts as UTF-8."""
    # It takes a tenth of a second to import, and most commands read no file.
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=among,
        prefer_superset=True,
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def decoded(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace")


def from_a_board(data: bytes) -> str:
    """What a BBS writes is UTF-8 or CP437, and CP437 is next to never valid UTF-8."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp437")
