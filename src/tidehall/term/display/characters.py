"""Turning typed bytes into characters: UTF-8 wherever it is valid, and otherwise CP437.

What is sent to a terminal says little about what it types, since a BBS may convert one way only.
"""

import codecs
import re

_NOT_UTF_8 = re.compile("[\udc80-\udcff]")
# ß and µ are the only letters on a CP437 keyboard that can also begin a UTF-8 sequence.
_ALSO_LETTERS = (b"\xe1", b"\xe6")
_LETTER_SECONDS, _SEQUENCE_SECONDS = 0.1, 2


class CharacterReader:
    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self.types_utf_8 = False

    def feed(self, data: bytes) -> str:
        text = self._decoder.decode(data)
        self.types_utf_8 |= not _NOT_UTF_8.sub("", text).isascii()
        return _with_cp437(text)

    def patience(self, *, shown_utf_8: bool) -> float:
        """The seconds to wait for the rest of a sequence before `flush`, or 0 if none has begun."""
        if not (held := self._decoder.getstate()[0]):
            return 0
        letter = held.startswith(_ALSO_LETTERS) and not (shown_utf_8 or self.types_utf_8)
        return _LETTER_SECONDS if letter else _SEQUENCE_SECONDS

    def flush(self) -> str:
        return _with_cp437(self._decoder.decode(b"", final=True))


def _with_cp437(text: str) -> str:
    return _NOT_UTF_8.sub(lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp437"), text)
