import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.phrases.files import read, reading, refusal, xlsx, zipped
from tidehall import Refusal
from tidehall.conflux.phrases import letters
from tidehall.phrases.reading import checking, exact, json_file, pack_file, tables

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
    "a title, and a header of several words": "Ours\nmy notes;Begriff;Thema\n"
    + "".join(f";{phrase};{kind}\n" for phrase, kind in ROWS),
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
    "numbers below a long title": "Our sayings\nClass 5b\nPhrase\n1. "
    + PHRASES[0]
    + "\n2. "
    + PHRASES[1]
    + "\n3. "
    + PHRASES[2]
    + "\n"
    + PHRASES[3],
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
        (b"Our sayings\n=====\nOver the moon", "heading"),
        (b"<li>Under the weather</li>\nOver the moon", "markup"),
        ("Im goldenen KÃ¤fig\nOver the moon".encode(), "misencoded"),
    ],
    ids=["surplus", "heading", "title", "headless", "underlined", "markup", "misencoded"],
)
def test_what_is_doubtful_is_reported_and_not_guessed(data, code):
    found = pack_file.read(data)
    assert [each.phrase for each in found.phrases] == ["Over the moon"]
    assert {fault.code for _, fault in found.problems} == {code}


def test_a_workbooks_problem_names_its_sheet():
    found = pack_file.read(xlsx([["phrase"], ["Rock & roll"]], [["phrase"], [], ["rock and roll"]]))
    ((entry, fault),) = found.problems
    assert (str(checking.place_of(entry)), str(fault)) == (
        'line 3 of "Week 2"',
        'repeats line 2 of "Week 1"',
    )


@pytest.mark.parametrize(
    ("also", "cause"),
    [(";".join("abcdefghijk"), "over 10 other spellings"), ("a" * 121, "over 120 characters")],
)
def test_other_spellings_have_limits(also, cause):
    ((_, fault),) = reading(f"phrase,also\nMount Everest,{also}").problems
    assert cause in str(fault)


def test_a_million_line_ends_or_accents_cost_one_row():
    accents = "a" + "\u0301" * 500_000 + "\u0316" * 500_000
    found = reading("Polar bear" + "\r" * 1_000_001 + accents)
    ((entry, fault),) = found.problems
    assert (len(found.phrases), entry.line, fault.code) == (1, 1_000_002, "too_long")


REFUSED = {
    "5 MB": lambda: b"x" * (pack_file.MAX_BYTES + 1),
    "20000 phrases": lambda: "".join(f"x{n:08}\n" for n in range(checking.MAX_PHRASES + 1)),
    "30000 lines": lambda: "x\n" * (tables.MAX_ROWS + 1),
    "300000 values": lambda: "[" + "[]," * json_file.MAX_VALUES,
    "nest 10 deep": lambda: "[" * 100_000,
    "10 deep at most": lambda: "[" * 20 + "]" * 20,
    "damaged at line 2, column 1": lambda: '["Polar bear",\n]',
    "not an xlsx": lambda: zipped({"word/document.xml": "a letter"}),
    "or it is damaged": lambda: xlsx(ROWS)[:-50],
    "save it as text": lambda: rb"{\rtf1 A phrase in rich text}",
    "cannot be read": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_is_no_pack_is_refused_with_the_cause(cause):
    assert cause in refusal(REFUSED[cause]())


def as_rows(*rows):
    return reading(json.dumps(rows), format="rows")


def test_rows_are_kept_as_they_are():
    phrases = ["1. Weltkrieg", "# of the beast", "- - dash it all", '"To be or not"', "Dear Santa:"]
    found = as_rows(*({"phrase": each} for each in phrases))
    assert [each.phrase for each in found.phrases] == phrases


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ({"phrase": "Polar bear"}, "list of objects"),
        (["Polar bear"], "list of objects"),
        ([{"phrase": "Polar bear", "also": [None]}], "list of objects"),
        ([{"phrase": f"Phrase no {n}", "category": f"{n}"} for n in range(201)], "200 categories"),
    ],
    ids=["no list", "no object", "no text", "categories"],
)
def test_rows_that_are_no_pack_are_refused(rows, cause):
    assert cause in refusal(json.dumps(rows), format="rows")


MARKS = [*"ab1 ,;:|\t\"'“”&ßä\u0308™\x1b=+-@#*[]", "Polar bear", "phrase", "<b>", "# ", "=="]
cells = st.lists(st.sampled_from(MARKS) | st.characters(), max_size=6).map("".join)
phrases = st.tuples(cells, st.sampled_from(["Polar bear", "12345678"]), cells).map("".join)


@given(st.lists(st.tuples(phrases, cells, st.lists(cells, max_size=2)), max_size=6))
def test_a_pack_reads_back_the_same_and_has_no_formula(rows):
    def saved(found):
        return [(each.phrase, each.category, each.also) for each in found.phrases]

    def as_objects(rows):
        return (dict(zip(("phrase", "category", "also"), row, strict=True)) for row in rows)

    pack = saved(as_rows(*as_objects(rows)))
    assert saved(as_rows(*as_objects(pack))) == pack
    written = exact.as_tsv(pack)
    assert saved(reading(written)) == pack
    for cell in written.replace("\n", "\t").split("\t"):
        assert not cell.removeprefix('"').startswith(("=", "+", "-", "@"))


@given(st.sampled_from(["", "phrase,category,also"]), st.lists(phrases | cells))
def test_whatever_is_kept_can_be_dealt_and_shown(header, lines):
    try:
        kept = reading("\n".join([header, *lines]).encode(errors="replace")).phrases
    except Refusal:
        return
    for entry in kept:
        assert letters(entry.phrase)
        assert "\x1b" not in "".join([entry.phrase, entry.category, *entry.also])


@pytest.mark.parametrize(
    "lines",
    [
        ["Star Wars: A New Hope", "Mission: Impossible", "Avengers: Endgame", "Star Wars: Andor"],
        ["Queen - Bohemian Rhapsody", "ABBA - Dancing Queen", "The Beatles - Yellow Submarine"],
        ["Austin, Texas", "Houston, Texas", "Dallas, Texas", "Sacramento, California"],
        ["E = mc squared", "Speed = distance over time", "Two and two = four"],
    ],
)
def test_lines_that_fit_the_board_and_have_no_category_stay_whole_with_a_warning(lines):
    found = reading("\n".join(lines))
    assert [each.phrase for each in found.phrases] == lines
    assert [each.code for each in found.warnings] == ["separator"]


def test_lines_that_are_cut_in_two_say_so():
    found = reading("Animal: Polar bear\nAnimal: Guinea pig\nPlace: Train station\nFood: Apple pie")
    assert "cut" in [each.code for each in found.warnings]


def test_numbers_stay_if_nothing_else_tells_the_phrases_apart():
    assert read("1. Weltkrieg\n2. Weltkrieg") == [("1. Weltkrieg", ""), ("2. Weltkrieg", "")]


def test_a_comma_is_part_of_another_spelling():
    table = "phrase\talso\nTwenty thousand leagues\t20,000 leagues; Nautilus, the\n"
    assert reading(table).phrases[0].also == ("20,000 leagues", "Nautilus, the")


def test_a_first_word_that_could_be_played_is_not_taken_for_a_header_silently():
    assert [each.code for each in reading("Solution\nMolecule").warnings] == ["header_guessed"]
    assert reading("Word\nMolecule").warnings == []
    assert read("Solution") == [("Solution", "")]


def test_a_header_with_one_known_word_above_numbers_is_no_phrase():
    table = "Movie title,Director,Year\nJurassic Park,Spielberg,1993\nPulp Fiction,Tarantino,1994"
    assert [phrase for phrase, _ in read(table)] == ["Jurassic Park", "Pulp Fiction"]


def test_a_sheet_of_notes_beside_the_phrases_is_left_out_and_reported():
    found = reading(xlsx([("phrase",), ("Polar bear",)], [("Word", "Meaning"), ("Homework", "x")]))
    assert [each.phrase for each in found.phrases] == ["Polar bear"]
    assert [fault.code for _, fault in found.problems] == ["headless"]
