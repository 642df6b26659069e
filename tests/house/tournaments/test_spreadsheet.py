"""The standings as CSV."""

import csv
from io import StringIO

import pytest

from tests.tournaments import Tournament
from tidehall.house.tournaments import decisions, directing, spreadsheet
from tidehall.house.tournaments.text_cells import as_text
from tidehall.i18n.messages import CATALOGUES

CONVERTED = (
    *(
        "=1+1",
        "+49",
        "-Bo",
        "@home",
        "＝1+1",
        "＋49",
        "＠home",
        "−5",
        "１２３",
        "007",
        "1e5",
        "1E+5",
    ),
    *("3/4", "1-2", "1.5", "1,5", "1 1/2", "12:30", "5 pm", "50%", "$5", "5 €", "(5)", "٣"),
    *("TRUE", "false", "Wahr", "#N/A", "#DIV/0!", "Jan 2", "1. Mai", "SEPT2", "3-Mär"),
    *("Mon Jan 5", "2027-01-05T20:00"),
)
ORDINARY = (
    *(
        "Ada",
        "Jörg",
        "李明",
        "Jan",
        "May",
        "Player 10",
        "R2-D2",
        "E5",
        "P1",
        "Di2",
        "Mo 7",
        "Jana 2",
    ),
    *("O'Neil", "'Tis", 'Bo "B" Bo', "Smith, Jo", "a;b", "Anne-Marie", "True North", "#1 fan"),
    *("4ever", "2 Amy", "🎲7", "..", "(deleted)", "a=b", "Ｂｏ"),
)


def test_only_a_name_that_a_spreadsheet_would_change_gets_an_apostrophe():
    assert [name for name in CONVERTED if as_text(name) != f"'{name}"] == []
    assert [name for name in ORDINARY if as_text(name) != name] == []


def test_no_formula_begins_where_another_separator_would_split_a_name():
    assert [as_text(name) for name in ("a;=1+1", 'a,"+1')] == ["a;'=1+1", "a,\"'+1"]


def read(cup):
    text = cup.house.read(spreadsheet.standings, cup.id).content.decode()
    return list(csv.reader(StringIO(text, newline=""), quoting=csv.QUOTE_NONNUMERIC, strict=True))


def test_the_rounds_add_up_to_the_points(house):
    cup = Tournament.of(house, 0, rounds=3)
    cup.join(*map(house.guest, ("=1+1", 'Bö "B", Jr;', "007")))
    cup.do(directing.start)
    (first,), (bye,) = cup.games(), cup.view().rounds[0].byes
    cup.do(decisions.enter_result, first.id, [1, 1])
    cup.join(house.guest("Late"))
    cup.do(directing.pair_next)
    cup.do(decisions.enter_result, cup.game_of(bye).id, [])

    headings, *rows = read(cup)
    assert headings == [
        *("place", "name", "points", "sonneborn_berger", "among_tied", "games"),
        *("round_1", "round_1_against", "round_2", "round_2_against"),
    ]
    by_name = {row[1]: row for row in rows}
    assert by_name.keys() == {"'=1+1", 'Bö "B", Jr;', "'007", "Late"}
    assert rows[0][:9] == [1, as_text(bye), 1, 0, "", 0, 1, "(bye)", 0]
    one, other = map(as_text, first.players)
    assert (by_name[one][6:8], by_name["Late"][6:8]) == ([0.5, other], [0.5, "(joined late)"])
    assert sorted(str(row[8]) for row in rows) == ["", "", "0.0", "0.0"]
    assert [row[2] for row in rows] == [sum(filter(None, row[6::2])) for row in rows]


@pytest.mark.parametrize(
    ("language", "start", "second_place"),
    [
        (None, '"place","name",', '2,"Bo",0.6667,'),
        ("en", '\ufeff"Place","Name",', '2,"Bo",0.6667,'),
        ("de", '\ufeff"Platz";"Name";', '2;"Bo";"0,6667";'),
    ],
)
def test_a_language_gives_what_its_excel_expects(house, language, start, second_place):
    cup = Tournament.started(house, 4, games={"seats": 4}, rounds=1)
    (game,) = cup.games()
    cup.do(decisions.enter_result, game.id, [sorted(game.players).index(n) for n in game.players])
    file = house.read(spreadsheet.standings, cup.id, language and CATALOGUES.best([language]))
    lines = file.content.decode().split("\r\n")
    assert (lines[0][: len(start)], lines[2][: len(second_place)]) == (start, second_place)
