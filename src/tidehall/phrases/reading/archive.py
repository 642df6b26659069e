"""The XML parts of a zip file, read as streams within a budget that follows the file's size."""

import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple
from xml.parsers import expat

from tidehall.errors import Refusal
from tidehall.phrases.reading.background import paced

MAX_UNPACKED_BYTES = 32 * 1024 * 1024
MAX_GROWTH = 100
"""How many times its own size a file may unpack to, counting what `spend` is told too."""

# A tag takes far longer to read than its few characters.
_BYTES_A_TAG = 16
_MOST_SPENT = 2 * MAX_UNPACKED_BYTES
_CHUNK_BYTES = 4096
# That is more than a cell keeps.
_CHUNKS_OF_TEXT = 4
# Older versions of expat start on an unfinished tag again with each chunk.
_LONGEST_TAG = 64 * 1024
_MAX_DEPTH = 32


class Element(NamedTuple):
    name: str
    """Without its namespace."""
    parent: str
    attributes: dict[str, str]
    text: str


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(BytesIO(data))
        self._parts = {
            each.filename.replace("\\", "/").lower(): each for each in self._zip.filelist
        }
        self._unpacked = 0
        self._left = min(_MOST_SPENT, MAX_GROWTH * len(data))

    def spend(self, size: int) -> None:
        """Count work that is as much as unpacking so many bytes."""
        self._left -= size
        if self._left < 0 or self._unpacked > MAX_UNPACKED_BYTES:
            raise Refusal(
                "too_large",
                "a workbook may unpack to {limit} MB and {times} times its size; save it as CSV",
                limit=MAX_UNPACKED_BYTES // 1024**2,
                times=MAX_GROWTH,
            )

    def elements(self, path: str) -> Iterator[Element]:
        """Each as it ends, so children come before their parent."""
        part = self._parts[path.lower()]
        # Other methods cannot be unpacked a little at a time, and no spreadsheet uses them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("unusual compression")
        ended: list[Element] = []
        parser, fed = _parser(ended), 0
        with self._zip.open(part) as stream:
            for chunk in paced(iter(lambda: stream.read(_CHUNK_BYTES), b"")):
                self._unpacked += len(chunk)
                self.spend(len(chunk))
                parser.Parse(chunk)
                self.spend(_BYTES_A_TAG * len(ended))
                yield from ended
                ended.clear()
                fed += len(chunk)
                if fed - parser.CurrentByteIndex > _LONGEST_TAG:
                    raise ValueError("too long a tag")
        parser.Parse(b"", True)
        yield from ended


def _parser(ended: list[Element]) -> expat.XMLParserType:
    begun: list[tuple[str, dict[str, str], list[str]]] = [("", {}, [])]

    def start(name: str, attributes: dict[str, str]) -> None:
        begun.append((name.rpartition(":")[2], attributes, []))
        if len(begun) > _MAX_DEPTH:
            raise ValueError("nested too deeply")

    def end(_: str) -> None:
        name, attributes, text = begun.pop()
        ended.append(Element(name, begun[-1][0], attributes, "".join(text)))

    def characters(text: str) -> None:
        if len(pieces := begun[-1][2]) < _CHUNKS_OF_TEXT:
            pieces.append(text)

    def refuse_entities(*_: object) -> None:
        raise ValueError("a document type")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = characters
    parser.StartDoctypeDeclHandler = refuse_entities
    return parser
