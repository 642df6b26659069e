"""The files in which a BBS tells a door who is calling.

One can hold the caller's password, so no error here quotes a line.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tidehall.decoding import from_a_board
from tidehall.errors import Refusal
from tidehall.i18n.messages import _
from tidehall.term.display.cells import Charset

_MAX_BYTES = 64 * 1024
_MAX_LINE_LENGTH = 255
# ENiGMA½ does not name itself in the older formats, but always gives these as the time left.
_ENIGMAS_MINUTES, _ENIGMAS_DOOR_SYS_MINUTES = "546", "256"


@dataclass(frozen=True)
class Caller:
    alias: str
    user_number: int | None
    minutes_left: int | None
    ansi: bool
    socket: int | None = None
    """The inherited handle, if the call is not on standard I/O."""
    user_key: str | None = None
    charset: Charset = "cp437"
    language: str = ""
    board_name: str = ""
    enigma: bool = False
    """Whether the board is an ENiGMA½, which loses a CP437 caller's umlauts."""

    @property
    def user(self) -> str | int | None:
        """What the board knows the caller by, whatever their alias."""
        return self.user_key or self.user_number


class _Lines:
    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        # Not `splitlines`, which also splits at characters that an alias could hold.
        self._lines = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, number: int) -> str:
        line = self._lines[number - 1].strip() if number <= len(self) else ""
        return line[:_MAX_LINE_LENGTH]

    def need(self, count: int) -> None:
        if len(self) < count:
            raise Refusal(
                "bad_dropfile",
                "{path} is cut off: it has {found} of at least {count} lines",
                path=self._path,
                found=len(self) if self[1] or len(self) > 1 else 0,
                count=count,
            )

    def number(self, number: int) -> int:
        try:
            return int(float(self[number]))
        except (ValueError, OverflowError):
            raise self.fault(number, _("a number")) from None

    def alias(self, alias: str, number: int) -> str:
        if not alias:
            raise self.fault(number, _("the caller's name"))
        return alias

    def fault(self, number: int, wanted: str) -> Refusal:
        return Refusal(
            "bad_dropfile",
            "{path}: line {line} should hold {wanted}",
            path=self._path,
            line=number,
            wanted=wanted,
        )


def _is_enigma(bbs: str, looks_like_it: bool) -> bool:
    """What the sysop has said comes first."""
    return bbs == "enigma" if bbs else looks_like_it


def _door32(lines: _Lines, bbs: str, now: datetime) -> Caller:
    lines.need(11)
    in_seconds = bbs == "wwiv" or lines[4].upper().startswith("WWIV")
    # Some boards claim telnet and mean standard I/O; a real socket's handle is above those three.
    handle = lines.number(2) if lines.number(1) == 2 else 0
    enigma = _is_enigma(bbs, lines[9] == _ENIGMAS_MINUTES and not in_seconds)
    return Caller(
        alias=lines.alias(lines[7] or lines[6], 7),
        user_number=lines.number(5),
        minutes_left=lines.number(9) // (60 if in_seconds else 1),
        ansi=lines.number(10) != 0,
        socket=handle if handle > 2 else None,
        # Other boards name their software here.
        board_name=lines[4] if enigma and lines[3] == "115200" and handle <= 0 else "",
        enigma=enigma,
    )


def _door_sys(lines: _Lines, bbs: str, now: datetime) -> Caller:
    # The short form has 31 lines. One that goes on must get past its alias.
    lines.need(37 if any(lines[number] for number in range(32, 37)) else 31)
    # Synchronet has the alias on line 10, and on line 36 only a chat handle.
    synchronet = bbs == "synchronet" or (not bbs and "sbbs" in (lines[33] + lines[34]).lower())
    alias = lines[10] if synchronet else lines[36] or lines[10]
    return Caller(
        lines.alias(alias, 10),
        lines.number(26),
        lines.number(19),
        lines[20].upper() == "GR",
        enigma=_is_enigma(bbs, lines[19] == _ENIGMAS_DOOR_SYS_MINUTES),
    )


def _dorinfo(lines: _Lines, bbs: str, now: datetime) -> Caller:
    lines.need(12)
    # ENiGMA½ writes a name's first word twice, the sysop's too.
    doubled = lines[7] == lines[8] and (bbs == "enigma" or lines[2] == lines[3])
    alias = lines[7] if doubled or lines[8].upper() == "NLN" else f"{lines[7]} {lines[8]}".strip()
    return Caller(
        lines.alias(alias, 7),
        None,
        lines.number(12),
        lines.number(10) != 0,
        board_name=lines[1],
        enigma=_is_enigma(bbs, lines[12] == _ENIGMAS_MINUTES),
    )


def _chain(lines: _Lines, bbs: str, now: datetime) -> Caller:
    lines.need(30)
    return Caller(
        lines.alias(lines[2], 2),
        lines.number(1),
        lines.number(16) // 60,
        lines.number(14) == 1,
        board_name=lines[22],
    )


def _bbsdev(lines: _Lines, bbs: str, now: datetime) -> Caller:
    lines.need(19)
    try:
        left = datetime.fromisoformat(lines[11].upper()) - now if lines[11] else None
    except (ValueError, TypeError):
        raise lines.fault(11, _("a time with its zone")) from None
    return Caller(
        alias=lines.alias(lines[4], 4),
        user_number=None,
        minutes_left=None if left is None else max(0, int(left.total_seconds() // 60)),
        ansi=lines[8].upper() == "Y",
        socket=lines.number(3) if lines[2].lower() == "socket" else None,
        user_key=lines[5] or None,
        charset="utf-8" if lines[12].upper() == "UTF-8" else "cp437",
        language=lines[13],
        board_name=lines[15],
        enigma=lines[14].lower().startswith("enigma"),
    )


_FORMATS: dict[str, Callable[[_Lines, str, datetime], Caller]] = {
    "door32.sys": _door32,
    "door.sys": _door_sys,
    "dorinfo*.def": _dorinfo,
    "chain.txt": _chain,
    "bbsdev.drp": _bbsdev,
}


def read(given: Path, bbs: str, now: datetime) -> Caller:
    """`given` is the file, in any letter case, or the folder that holds it."""
    try:
        path = _found(given)
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES).partition(b"\x1a")[0]
    except OSError as error:
        raise Refusal(
            "bad_dropfile",
            "cannot read the drop file {path}: {cause}",
            path=given,
            cause=error.strerror,
        ) from None
    reader = next((_FORMATS[name] for name in _FORMATS if _is(path, name)), None)
    if reader is None:
        known = ", ".join(name.upper().replace("*", "x") for name in _FORMATS)
        raise Refusal(
            "bad_dropfile", "{path} is not named like a drop file: {known}", path=path, known=known
        )
    text = from_a_board(data).removeprefix("\N{BYTE ORDER MARK}")
    return reader(_Lines(path, text), bbs, now)


def _is(path: Path, pattern: str) -> bool:
    return Path(path.name.lower()).match(pattern)


def _found(given: Path) -> Path:
    if given.is_dir():
        files = sorted(given.iterdir())
        return next(
            (path for name in _FORMATS for path in files if _is(path, name)), given / "DOOR32.SYS"
        )
    if given.exists():
        return given
    return next(
        (each for each in given.parent.iterdir() if each.name.lower() == given.name.lower()), given
    )
