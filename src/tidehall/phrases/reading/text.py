"""A list with a phrase a line, or a CSV or TSV file, as a table."""

import re
from collections.abc import Iterator, Sequence

from tidehall.conflux.phrases import LETTER_COUNTS, MAX_LENGTH, count_letters
from tidehall.errors import Refusal
from tidehall.phrases.reading import columns, delimited, headers, markup, tables
from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.delimited import Line
from tidehall.phrases.reading.tables import DELIMITERS, Choices, Row, Separator, Sheet, Table

_LONGEST_LINE = 20_000
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_PADDING = " \t;,|\x1a"
_CONTENT = re.compile(r"[^\s;,|\x1a]")
# The second kind is how Anki begins a file, and the third is for Excel.
_COMMENT = re.compile(r"# |```|#(separator|html|tags|columns|deck|notetype|[a-z]+ column):|sep=.?$")
_RULE = re.compile(r"[-=_*~#+|: \t]{3,}")
_UNDERLINE, _WORDS = re.compile(r"\n={3,}+ *+$", re.MULTILINE), re.compile(r"[\w ]+")
_IN_APOSTROPHES = re.compile(r"'[^']*+'")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')

# What people type between two things on a line. Only the first on each line counts.
_TYPED: dict[Separator, re.Pattern[str]] = {
    "dash": re.compile(r"\s[-–—]\s"),
    "equals": re.compile("="),
    "colon": re.compile(r":(?!\d|//)"),
    "bracket": re.compile(r"\s[(\[]"),
}
_ALSO_IN_PHRASES: dict[Separator, re.Pattern[str]] = {
    **{each: _TYPED[each] for each in _TYPED if each != "bracket"},
    "comma": re.compile(", "),
}
# In a sentence, a comma is followed by a space, or by the thousands of a number.
_COMMA_OF_A_TABLE = re.compile(r"(?<!\d),(?!\s)|,(?!\s|\d{3}\b)")


def table(text: str, choices: Choices) -> Table:
    for end in paced(_LINE_ENDS):
        text = text.replace(end, "\n")
    lines = list(_lines(text))
    if not lines:
        return Table("text", [], "none")
    if len(lines) == 1 and (in_a_row := _in_a_row(lines[0], choices)):
        return in_a_row
    lines = [Line(each.number, each.text[:_LONGEST_LINE]) for each in lines]
    headed, first = _by_its_header(lines, choices)
    if headed not in DELIMITERS:
        lines[first:] = _without_markers(lines[first:])
    separator = choices.separator or headed or _by_its_lines(lines)
    rows = _rows(lines, separator)
    if separator == "none" and not headed and (grouped := _under_headings(rows)):
        return Table("text", [grouped], separator)
    cut = separator in _TYPED and not choices.separator
    return Table("text", [Sheet(rows)], separator, [_cut_in_two()] if cut else [])


def _cut_in_two() -> Refusal:
    return Refusal("cut", "each line was cut in two; to keep it whole, choose no separator")


def _lines(text: str) -> Iterator[Line]:
    """Those with something on them. The rest cost next to nothing, however many they are."""
    number, start, end = 1, 0, 0
    for _ in paced(range(tables.MAX_ROWS + 1)):
        if not (content := _CONTENT.search(text, end)):
            return
        number += text.count("\n", start, content.start())
        start = text.rfind("\n", 0, content.start()) + 1
        end = found if (found := text.find("\n", start)) >= 0 else len(text)
        line = text[start:end]
        if not _COMMENT.match(line) and not _RULE.fullmatch(line):
            underlined = _UNDERLINE.match(text, end) and _WORDS.fullmatch(line)
            is_heading = underlined and headers.name_of(line) not in headers.KNOWN
            yield Line(number, f"== {line} ==" if is_heading else line)
    raise tables.too_many_rows()


def _in_a_row(line: Line, choices: Choices) -> Table | None:
    """A whole list on one line, unless its parts are too short to be phrases of their own."""
    if choices.column or choices.separator not in (None, *DELIMITERS):
        return None
    separator = choices.separator or max(DELIMITERS, key=lambda s: line.text.count(DELIMITERS[s]))
    parts = line.text.strip(_PADDING).split(DELIMITERS[separator], tables.MAX_ROWS)
    long_enough = sum(len(part.strip()) > LETTER_COUNTS[0] for part in parts)
    too_long = len(line.text) > 2 * LETTER_COUNTS[-1]
    if len(parts) < 3 or (long_enough < len(parts) and not too_long):
        return None
    if len(parts) > tables.MAX_ROWS:
        raise tables.too_many_rows()
    sheet = Sheet([Row(line.number, [part]) for part in paced(parts)])
    warning = Refusal("one_line", "this is a single line, which was taken for a list")
    return Table("text", [sheet], separator, [warning])


def _by_its_header(lines: Sequence[Line], choices: Choices) -> tuple[Separator | None, int]:
    """The separator under which a line is most like a header, and the place of the next line."""
    top = lines[: 2 * headers.TITLE_ROWS]
    found: list[tuple[headers.Header, Separator]] = []
    for separator in [choices.separator] if choices.separator else ("none", *DELIMITERS):
        rows = _rows(top, separator)
        if not (header := headers.find(rows, choices)):
            continue
        row, below = rows[header.place], rows[header.place + 1 :]
        # "Phrases, week 3" is a title, and "Name, rank and number" a phrase.
        sure = header.singular or header.known_names > 1
        alike = 2 * sum(len(each.cells) > 1 for each in below) > len(below)
        if separator == "none" or (len(row.cells) > 1 and (sure or alike)):
            found.append((header, separator))
    if not found:
        return None, 0
    header, separator = max(found, key=lambda each: each[0])
    return separator, header.place + 1


def _by_its_lines(lines: Sequence[Line]) -> Separator:
    """The separator that most lines have, if phrases would not have it as often."""
    bare = (each.text.strip(_PADDING) for each in lines[:: len(lines) // 100 + 1])
    sample = [each for each in bare if not markup.heading(each) and not _QUOTED.fullmatch(each)]
    for separator, delimiter in DELIMITERS.items():
        pattern = _COMMA_OF_A_TABLE if delimiter == "," else re.compile(re.escape(delimiter))
        count = sum(bool(pattern.search(each)) for each in sample)
        if 2 * count > max(len(sample), 0 if delimiter == "\t" else 2):
            return separator
    for separator, pattern in _ALSO_IN_PHRASES.items():
        cut = [parts for each in sample if len(parts := pattern.split(each, 1)) > 1]
        if len(cut) >= max(3, 0.8 * len(sample)) and _are_columns(cut):
            return separator
    return "none"


def _are_columns(lines: Sequence[Sequence[str]]) -> bool:
    """Titles and sayings have such marks too. They fit the board whole, and have no category."""
    counts = (count_letters("".join(each)[:MAX_LENGTH]) for each in lines)
    if 2 * sum(count > LETTER_COUNTS[-1] for count in counts) > len(lines):
        return True
    first, second = ([each[side].strip() for each in lines] for side in (0, 1))
    return any(
        _like_categories(one)
        and 2 * sum(len(each) >= LETTER_COUNTS[0] for each in other) > len(lines)
        for one, other in ((first, second), (second, first))
    )


def _like_categories(values: Sequence[str]) -> bool:
    one_word_each = not any(" " in each for each in values)
    return columns.repeats_itself(values) and (one_word_each or 2 * len(set(values)) <= len(values))


def _rows(lines: Sequence[Line], separator: Separator) -> list[Row]:
    if separator in DELIMITERS:
        return list(delimited.rows(lines, DELIMITERS[separator]))
    return [Row(each.number, _typed_cells(each.text, separator)) for each in paced(lines)]


def _typed_cells(line: str, separator: Separator) -> list[str]:
    line = line.strip(_PADDING)
    if quoted := _QUOTED.fullmatch(line):
        line = quoted[1].replace('""', '"')
    elif _IN_APOSTROPHES.fullmatch(line):
        line = line[1:-1]
    if separator == "none" or markup.heading(line):
        return [line]
    return _TYPED[separator].split(line.rstrip(")]") if separator == "bracket" else line, 1)


def _without_markers(lines: Sequence[Line]) -> list[Line]:
    # A single phrase may well begin with a number.
    numbers = sum(bool(markup.NUMBER.match(each.text)) for each in paced(lines))
    numbered = 2 * numbers > max(len(lines), 2)

    def bare(line: str) -> str:
        marker = markup.BULLET.match(line) or (numbered and markup.NUMBER.match(line))
        return line[marker.end() :] if marker and not markup.heading(line) else line

    without = [Line(each.number, bare(each.text)) for each in paced(lines)]
    # In "1. Weltkrieg" and "2. Weltkrieg", the numbers are all that tells the two apart.
    distinct = len({each.text for each in without})
    return list(lines) if numbered and 2 * distinct <= len(lines) else without


def _under_headings(rows: Sequence[Row]) -> Sheet | None:
    """A list with several headings gets a second column, for the heading of each line."""
    grouped, current, count = [], "", 0
    for row in paced(rows):
        if heading := markup.heading(row.cell(0)):
            current, count = heading, count + 1
        grouped.append(Row(row.line, [row.cell(0), current]))
    several = 1 < count <= len(rows) // 2
    return Sheet(grouped, column_names=("phrase", "category")) if several else None
