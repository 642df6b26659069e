"""Which header, columns and separator a file is taken to have, and choosing others."""

import json
from pathlib import Path

import pytest

from tests.phrases.files import pairs, read, reading, refusal, xlsx

CASES = Path(__file__).parents[1] / "cases" / "packs"
THREE = ["Polar bear", "Train station", "Apple crumble"]
SORTED = list(zip(THREE, ["Animal", "Place", "Food"], strict=True))
BY_KIND = [("Polar bear", "Animal"), ("Guinea pig", "Animal"), ("Train station", "Place")]


def plain(*phrases):
    return [(each, "") for each in phrases]


# The phrases, the codes of what is left out, and those of the warnings.
RESULTS = {
    "objects.json": ([("Kitchen table", "House"), ("Garden hose", "Garden")], [], []),
    "grouped.json": (
        [("Kitchen table", "Around the house"), ("Garden hose", "Around the house")],
        [],
        [],
    ),
    "cp1250.txt": (
        plain("Żółta łódź płynie", "Ciepła zupa z grzybów", "Mały książę śpi"),
        [],
        ["encoding_guessed"],
    ),
    "cp1251.txt": (plain("Тёплый летний вечер", "Зелёный чайник"), [], ["encoding_guessed"]),
    "cp1254.txt": (plain("Yağmurlu bir akşam", "Kırmızı şemsiye"), [], ["encoding_guessed"]),
    "category-colon.txt": (BY_KIND, ["too_short"], ["cut", "column_guessed"]),
    "comma-space.csv": (SORTED, [], []),
    "header-puzzle.csv": (SORTED, [], []),
    "anki.txt": (plain(*THREE), [], ["column_guessed"]),
    "anki-one-field.txt": (plain(*THREE), [], []),
    "banners.txt": (
        [
            ("Polar bear", "ANIMALS AT THE ZOO"),
            ("Apple crumble", "Things to eat"),
            ("Train station", "Places in town"),
        ],
        ["heading"] * 3,
        [],
    ),
    "one-line.txt": (plain(*map(str.lower, THREE)), [], ["one_line"]),
    "with-meanings.txt": (
        plain("Hit the hay (go to bed)", "Call it a day (stop work)", "Spill the beans (tell all)"),
        [],
        ["brackets"],
    ),
    "hindi.txt": ([], ["script"] * 2, []),
    "hindi-record.json": ([], ["script"], []),
    "hebrew.txt": ([], ["script"], []),
}


@pytest.mark.parametrize("name", sorted(each.name for each in CASES.iterdir()))
def test_lists_like_published_ones_are_read_rightly(name):
    found = reading((CASES / name).read_bytes())
    left_out = [fault.code for _, fault in found.problems]
    assert (pairs(found), left_out, [each.code for each in found.warnings]) == RESULTS[name]


def lines(pattern):
    return "".join(pattern.format(*row, n=n) + "\n" for n, row in enumerate(BY_KIND, 1))


GROUPS = {"Animal": ["Polar bear", "Guinea pig"], "Place": ["Train station"]}
TABLES = {
    "no header": lines("{0},{1}"),
    "the category first": lines("{1}|{0}"),
    "numbered rows": lines("{n}\t{0}\t{1}"),
    "a comma and a space": lines("{0}, {1}"),
    "a dash": lines("- {0} – {1}"),
    "no header in a workbook": xlsx(BY_KIND),
    "a question beside the answer": "Topic\tQuestion\tAnswer\n" + lines("{1}\tWhat is {n}?\t{0}"),
    "a header in several words": "id,idiom_text,Category (main)\n" + lines("{n},{0},{1}"),
    "Markdown": "# Ours\n\n| Term | Theme |\n|---|---|\n" + lines("| {0} | {1} |"),
    "a cell of many lines": "word,note,group\n" + lines('{0},"a\n""b""\n\nc\nd\ne\nf",{1}'),
    "two files joined": lines("Phrase;Category\n{0};{1}"),
    "JSON rows": json.dumps([["Puzzle", "Category"], *BY_KIND]),
    "JSON Lines": lines('{{"id": {n}, "word": "{0}", "topic": "{1}", "taboo": ["x"]}}'),
    "JSON in wrappers": json.dumps({"about": "Some long words", "data": {"easy": GROUPS}}),
    "JSON groups with names": json.dumps([{"name": k, "items": v} for k, v in GROUPS.items()]),
    "JSON groups in a list": json.dumps({"proverbs": [{k: v} for k, v in GROUPS.items()]}),
    "JSON by phrase": json.dumps({phrase: {"category": kind} for phrase, kind in BY_KIND}),
    "JSON in a fence": f"```json\n// Ours\n{json.dumps(GROUPS)}\n```\n",
    "a CSV in a fence": f"```csv\n{lines('{0},{1}')}```\n",
    "JSON from a word processor": json.dumps(GROUPS).replace('"', "”"),
}


@pytest.mark.parametrize("name", TABLES)
def test_the_phrase_and_the_category_are_found(name):
    assert read(TABLES[name]) == BY_KIND


@pytest.mark.parametrize("kinds", [("Phrase", "Thing", "Phrase"), ("Thing", "Phrase", "Place")])
def test_a_category_called_phrase_is_no_header(kinds):
    rows = list(zip(kinds, THREE, strict=True))
    assert read("\n".join(map(",".join, rows))) == [row[::-1] for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        "Veni, vidi, vici",
        "Easy come, easy go\nNo pain, no gain\nFirst come, first served",
        "20,000 Leagues\n10,000 Maniacs\n1,001 Nights",
        "Mission: Impossible\nStar Wars: A New Hope\nFinding Nemo\nThe Lion King",
        "question\nsolution\nexpression",
        "1. Weltkrieg\n2. Weltkrieg\nKalter Krieg\nMauerfall\n#1 in the charts",
        "'Tis the season\nДо свида\u0301ния\nI ❤\ufe0f New York",
    ],
)
def test_a_plain_list_stays_whole(text):
    assert read(text) == plain(*text.split("\n"))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Polar bear, Animal\nTrain station, Place\nApple crumble, Food", "separator"),
        ("government 500\nuniversity 300\ninformation 20", "numbers"),
        ("phrase;phrase\nOver the moon;Under the weather", "column_guessed"),
        (
            "phrase,topic\n" + "".join(f"The {n}th phrase,{n}\n" for n in range(201)),
            "too_many_categories",
        ),
    ],
    ids=["separator", "numbers", "two columns", "categories"],
)
def test_what_may_be_misread_gets_a_warning(text, code):
    assert [each.code for each in reading(text).warnings] == [code]


FILMS = "Original;Verleih;Art\nThe Lion King;König der Löwen;Tiere\n"


@pytest.mark.parametrize(
    ("data", "choices", "result"),
    [
        (FILMS, {"column": "verleih", "category_column": "Art"}, ("König der Löwen", "Tiere")),
        (FILMS, {"column": "2", "header": True}, ("König der Löwen", "")),
        ("phrase,category\nPolar bear,Animal", {"category_column": "0"}, ("Polar bear", "")),
        ("Solution", {"header": False}, ("Solution", "")),
        ("Hit the hay (go to bed)", {"separator": "bracket"}, ("Hit the hay", "")),
        ("Up, up;\tand away", {"separator": "none"}, ("Up, up; and away", "")),
        ("Œufs à la neige".encode("cp1252"), {"encoding": "Windows-1252"}, ("Œufs à la neige", "")),
        ('[{"en": "Polar bear", "de": "Der Eisbär"}]', {"column": "de"}, ("Der Eisbär", "")),
    ],
)
def test_a_choice_overrules_the_guess(data, choices, result):
    assert read(data, **choices) == [result]


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"column": "4"}, 'no column "4"'),
        ({"column": "0"}, 'no column "0"'),
        ({"also_column": "Titel"}, 'no column "Titel"'),
        ({"encoding": "punycode"}, "not among the encodings"),
        ({"encoding": "\0"}, "not among the encodings"),
    ],
)
def test_a_choice_that_does_not_fit_is_refused(choices, cause):
    assert cause in refusal(FILMS, **choices)
