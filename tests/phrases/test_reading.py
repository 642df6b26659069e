import zipfile
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tidehall import Refusal
from tidehall.conflux.phrases import letters
from tidehall.phrases.reading import pack_file, tables, workbook

ROWS = [
    ("Don't count your chickens", "Sayings"),
    ("Easy come, easy go", "Sayings"),
    ("Im goldenen Käfig", "Süß"),
    ("Rock & roll", ""),
]
PHRASES = [phrase for phrase, _ in ROWS]
LIST = "\n".join(PHRASES) + "\n"
CSV = """phrase,category
Don't count your chickens,Sayings
"Easy come, easy go",Sayings
Im goldenen Käfig,Süß
Rock & roll,
"""
SEMICOLONS = "phrase;category\n" + "".join(f"{phrase};{kind}\n" for phrase, kind in ROWS)


def read(data):
    found = pack_file.read(data.encode() if isinstance(data, str) else data)
    assert found.problems == ()
    return [(each.phrase, each.category) for each in found.phrases]


def refusal(data):
    with pytest.raises(Refusal) as raised:
        pack_file.read(data.encode() if isinstance(data, str) else data)
    return str(raised.value)


def xlsx(*sheets, hidden=()):
    book, saved = Workbook(), BytesIO()
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Week {number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_encoding_and_line_end_reads_the_same(encoding, end):
    assert read(CSV.replace("\n", end).encode(encoding)) == ROWS
    curly = f"“{PHRASES[0]}”\n".replace("'", "’") + LIST.partition("\n")[2]
    assert read(curly.replace("\n", end).encode(encoding)) == [(each, "") for each in PHRASES]


TABLES = {
    "semicolons": SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t"),
    "capitals": CSV.replace("phrase,category", "PHRASE,Category"),
    "german": SEMICOLONS.replace("phrase;category", "Begriff;Kategorie"),
    "title": "sep=;\nOur sayings, 2026;\n;\n" + SEMICOLONS,
    "a title that looks like a header": "Phrases\n" + SEMICOLONS,
    "the same in a workbook": xlsx([["Phrases"], ["Category", "Phrase"], *[r[::-1] for r in ROWS]]),
    "pasted tabs": SEMICOLONS.replace("Käfig;", "Käfig\t"),
    "old Mac": CSV.encode("mac_roman"),
    "DOS": CSV.encode("cp850"),
    "empty rows": CSV.replace("\n", "\n,\n\n  \n"),
    "spaces": SEMICOLONS.replace(";", " ;\xa0 ").replace("\n", "  \n ").replace("come,", "come,  "),
    "space before a quote": CSV.replace('\n"', '\n "'),
    "curly quotes": CSV.replace("'", "’").replace('"Easy', "“Easy").replace('go"', "go”"),
    "unquoted comma": CSV.replace('"', ""),
    "line end in a cell": CSV.replace("come, ", "come,\n"),
    "unclosed quote": CSV.replace("Don't", "\"Don't"),
    "further columns": "no.;Category;Phrase;note\n"
    + "".join(f"1;{kind};{phrase};x\n" for phrase, kind in ROWS),
    "decomposed": CSV.replace("ä", "a\u0308"),
    "a category's case": CSV.replace('",Sayings', '",sayings'),
    "xlsx": xlsx([["Our sayings"], [], [None, " Phrase", "CATEGORY"], *[(None, *r) for r in ROWS]]),
    "sheets": xlsx(
        [("phrase", "category"), *ROWS[:2]],
        [("phrase",), ("Not this week",)],
        [("phrase", "category"), *ROWS[2:]],
        hidden=[2],
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_reads_the_same_however_it_was_saved(name):
    assert read(TABLES[name]) == ROWS


LISTS = {
    "header": "Phrase\n" + LIST,
    "one column of a CSV": LIST.replace("Easy come, easy go", '"Easy come, easy go"'),
    "trailing cells": LIST.replace("\n", ";;\n"),
    "bullets": "".join(f"•\t{each}\n" for each in PHRASES),
    "numbers": "".join(f"{n}. {each}\n" for n, each in enumerate(PHRASES, 1)),
    "Word's bullets": "".join(f"\uf0b7\t{each}\n" for each in PHRASES),
    "letters": "".join(f"{n}) {each}\n" for n, each in zip("abcd", PHRASES, strict=True)),
    "comment": "# Our sayings of the year\n" + LIST,
    "xlsx": xlsx([[each] for each in PHRASES]),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_list_reads_the_same_however_it_was_saved(name):
    assert read(LISTS[name]) == [(each, "") for each in PHRASES]


def test_what_cannot_be_played_is_reported_by_its_line_and_the_rest_is_kept():
    lines = ["Im goldenen Käfig", "", "Seven 77", "x" * 45, "im goldenen kaefig!", "Eight 888"]
    found = pack_file.read("\r\n".join([*lines, "x" * 44, "IM GOLDENEN KAFIG"]).encode())
    assert [each.line for each in found.phrases] == [1, 6, 7]
    assert [(entry.line, str(fault)) for entry, fault in found.problems] == [
        (3, "too short: it needs 8 letters, and has 7"),
        (4, "too long: 44 letters fit, and it has 45"),
        (5, "repeats line 1"),
        (8, "repeats line 1"),
    ]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"phrase,category\nEasy come,easy go,Grandma\nOver the moon,", "surplus"),
        (b"Vegetables:\nOver the moon", "heading"),
        (b"Adjective\nAdverbial\nConjunction\nPhrase\nOver the moon", "title"),
        (xlsx([["phrase"], ["Over the moon"]], [["Under the weather"]]), "headless"),
    ],
    ids=["surplus", "heading", "title", "headless"],
)
def test_what_is_doubtful_is_reported_and_not_guessed(data, code):
    found = pack_file.read(data)
    assert [each.phrase for each in found.phrases] == ["Over the moon"]
    assert {fault.code for _, fault in found.problems} == {code}


def test_a_workbooks_problem_names_its_sheet():
    found = pack_file.read(xlsx([["phrase"], ["Rock & roll"]], [["phrase"], [], ["rock and roll"]]))
    ((entry, fault),) = found.problems
    assert (str(pack_file.place_of(entry)), str(fault)) == (
        'line 3 of "Week 2"',
        'repeats line 2 of "Week 1"',
    )


def zipped(content):
    saved = BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", content)
    return saved.getvalue()


REFUSED = {
    "2 MB": lambda: b"x" * (pack_file.MAX_BYTES + 1),
    "5000 phrases": lambda: "a phrase\n" * (pack_file.MAX_PHRASES + 1),
    "20000 lines": lambda: "x\n" * (tables.MAX_ROWS + 1),
    "200 categories": lambda: (
        "phrase,category\n" + "".join(f"phrase no {n},{n}\n" for n in range(201))
    ),
    "unpack to 10 MB": lambda: zipped(bytes(workbook.MAX_UNPACKED_BYTES + 1)),
    "not an xlsx": lambda: zipped("a letter"),
    "or it is damaged": lambda: xlsx(ROWS)[:-50],
    "save it as text": lambda: rb"{\rtf1 A phrase in rich text}",
    "cannot be read": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "put them into one": lambda: "phrase;phrase\nOver the moon;Under the weather",
    'one of them "phrase"': lambda: SEMICOLONS.replace("phrase", "saying"),
    "several columns": lambda: xlsx(ROWS),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_is_no_pack_is_refused_with_the_cause(cause):
    assert cause in refusal(REFUSED[cause]())


@given(
    st.lists(st.text(st.sampled_from('ab ,;\t"“”&ßä\u0308™\x1b') | st.characters(), max_size=40))
)
def test_whatever_is_kept_can_be_dealt_and_shown(lines):
    try:
        found = pack_file.read("\n".join(["phrase,category", *lines]).encode(errors="replace"))
    except Refusal:
        return
    for entry in found.phrases:
        assert letters(entry.phrase)
        assert "\x1b" not in entry.phrase + entry.category
