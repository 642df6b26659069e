"""An xlsx workbook as a table.

openpyxl knows its dates and cell names, but does not load it: `load_workbook` builds every style,
rule and missing row, so that a few kilobytes can cost it many seconds and hundreds of megabytes.
"""

import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime
from xml.parsers.expat import ExpatError

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from tidehall.errors import Refusal
from tidehall.phrases.reading import tables
from tidehall.phrases.reading.archive import Archive, Element
from tidehall.phrases.reading.tables import Row, Sheet, Table, clipped

MAX_SHEETS = 100

# Excel's own limits.
_LONGEST_NAME, _LONGEST_FORMAT = 31, 255
# What becomes of a row and its text takes longer than unpacking them, and shared text recurs.
_BYTES_A_ROW, _BYTES_A_CHARACTER, _CHARACTERS_USED = 400, 3, 240
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError),
    *(ExpatError, LookupError, ValueError, OverflowError),
)


def table(data: bytes) -> Table:
    """Of the visible sheets that are not empty."""
    try:
        sheets = list(_Workbook(Archive(data)).sheets())
    except _DAMAGE:
        raise Refusal(
            "bad_pack",
            "this is not an xlsx workbook, or it is damaged; save it as text, CSV or xlsx",
        ) from None
    return Table("xlsx", [Sheet(sheets[0].rows)] if len(sheets) == 1 else sheets)


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        book = dict(self._links("").values())["officeDocument"]
        links = self._links(book)
        parts = dict(links.values())
        self._epoch = WINDOWS_EPOCH
        self._visible: list[tuple[str, str]] = []
        for name, _, attributes, _ in archive.elements(book):
            if name == "workbookPr" and attributes.get("date1904") in ("1", "true"):
                self._epoch = MAC_EPOCH
            if name == "sheet" and attributes.get("state", "visible") == "visible":
                link = {key.rpartition(":")[2]: value for key, value in attributes.items()}["id"]
                if links[link][0] == "worksheet":
                    self._visible.append((attributes["name"][:_LONGEST_NAME], links[link][1]))
        if len(self._visible) > MAX_SHEETS:
            raise Refusal(
                "too_large", "a workbook may have {limit} sheets at most", limit=MAX_SHEETS
            )
        self._strings = (
            list(self._texts(parts["sharedStrings"])) if "sharedStrings" in parts else []
        )
        self._date_styles = self._dates(parts["styles"]) if "styles" in parts else set()

    def sheets(self) -> Iterator[Sheet]:
        count = 0
        for name, path in self._visible:
            rows = []
            for row in self._rows(path):
                self._archive.spend(_BYTES_A_ROW)
                rows.append(row)
                if (count := count + 1) > tables.MAX_ROWS:
                    raise tables.too_many_rows()
            if rows:
                yield Sheet(rows, name)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to, by its id."""
        folder, name = posixpath.split(part)
        return {
            attributes["Id"]: (
                posixpath.basename(attributes["Type"]),
                posixpath.normpath(posixpath.join("/", folder, attributes["Target"])).lstrip("/"),
            )
            for tag, _, attributes, _ in self._archive.elements(
                posixpath.join(folder, "_rels", f"{name}.rels")
            )
            if tag == "Relationship"
        }

    def _texts(self, path: str) -> Iterator[str]:
        text = ""
        for element in self._archive.elements(path):
            if element.name == "si":
                yield unescape(text)
                text = ""
            elif _is_text(element):
                text = clipped(text + element.text)

    def _dates(self, path: str) -> set[str]:
        """The numbers of the styles that show a number as a date."""
        dated = {str(number): is_date_format(code) for number, code in BUILTIN_FORMATS.items()}
        styles = []
        for name, parent, attributes, _ in self._archive.elements(path):
            if (name, parent) == ("numFmt", "numFmts"):
                code = attributes.get("formatCode", "")[:_LONGEST_FORMAT]
                # openpyxl takes quadratic time over a format of many brackets.
                self._archive.spend(len(code) * code.count("[") // 8)
                dated[attributes["numFmtId"]] = is_date_format(code)
            elif (name, parent) == ("xf", "cellXfs"):
                styles.append(dated.get(attributes.get("numFmtId", "0")))
        return {str(number) for number, is_date in enumerate(styles) if is_date}

    def _rows(self, path: str) -> Iterator[Row]:
        line, column, text = 0, 0, ""
        cells: list[str] = []
        for element in self._archive.elements(path):
            name, _, attributes, _ = element
            if name == "v" or _is_text(element):
                text = clipped(text + element.text)
            elif name == "c":
                letters = attributes.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else column + 1
                if text and len(cells) < column <= tables.MAX_COLUMNS:
                    shown = self._shown(text, attributes)
                    self._archive.spend(_BYTES_A_CHARACTER * min(len(shown), _CHARACTERS_USED))
                    if shown.strip():
                        cells += [*[""] * (column - 1 - len(cells)), shown]
                text = ""
            elif name == "row":
                line = int(attributes["r"][:10]) if "r" in attributes else line + 1
                if cells:
                    yield Row(line, cells)
                cells, column = [], 0
            elif name == "sheetData":
                return

    def _shown(self, value: str, cell: dict[str, str]) -> str:
        kind = cell.get("t", "n")
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return str(value == "1")
        if kind != "n":
            return unescape(value)
        number = float(value)
        # Later days than the last of the year 9999 cannot be dates.
        if cell.get("s", "0") in self._date_styles and 0 <= number < 2_957_000:
            moment = from_excel(number, self._epoch)
            return str(moment.date() if isinstance(moment, datetime) else moment)
        return value if value.isdecimal() else f"{number:.15g}"


def _is_text(element: Element) -> bool:
    # The other kind is a hint at how to pronounce Japanese.
    return element.name == "t" and element.parent != "rPh"
