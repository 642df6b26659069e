"""Which guesses solve, under each rule of matching."""

import csv
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from tidehall import BadRecord, conflux
from tidehall.conflux.deal import Deal
from tidehall.conflux.guesses import is_right
from tidehall.conflux.phrases import LETTER_COUNTS, count_letters
from tidehall.records import Record
from tidehall.rules.moves import Guess, Pick, Solve

with (Path(__file__).parents[1] / "cases/guesses.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))


def guessing(phrase, guess, also=(), **changes):
    """The record of a game in which the first match is followed by a guess."""
    start = conflux.Game.dealt(phrase, seed=1, also=also)
    pair = [square for square, card in enumerate(start.deal.cards, 1) if card == "900"]
    at, seat = start.pick(pair[0]).latest, start.turn
    moves = (*(Pick(seat, each, at=at) for each in pair), Solve(seat, at=at))
    record = Record(("Ada", "Bo"), start, (*moves, Guess(seat, guess, at=at))).to_json() | changes
    return {key: value for key, value in record.items() if value is not None}


def solves(*arguments, **changes):
    return Record.loads(json.dumps(guessing(*arguments, **changes))).replay().over


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_known_cases(case):
    assert solves(case["phrase"], case["guess"]) == (case["right_result"] == "solves")


@pytest.mark.parametrize(
    ("phrase", "guess"),
    [
        ("The Eiffel Tower", "eiffel tower"),
        ("A piece of cake", "the piece of cake"),
        ("Einen Bären aufbinden", "baeren aufbinden"),
        ("Hauptbahnhof", "Der Hauptbahnhof"),
        ("The Three Little Pigs", "3 little pigs"),
        ("On cloud nine", "oncloud9"),
        ("Four-leaf clover", "4 leaf clover"),
        ("Two’s company", "2's company"),
        ("Zwei Fliegen mit einer Klappe", "2 fliegen mit 1 klappe"),
        ("Eine Hand wäscht die andere", "1 hand wäscht die andere"),
        ("Fünf vor zwölf Uhr", "5 vor zwoelf uhr"),
        ("Es ist 5 vor 12", "es ist fünf vor zwölf"),
        ("Über 30 Tage lang", "über dreißig tage lang"),
        ("Worth a thousand words", "worth 1,000 words"),
        ("Worth a thousand words", "worth a 1000 words"),
        ("Worth 1,000 words", "worth one thousand words"),
        ("A hundred years ago", "100 years ago"),
        ("Hundred Acre Wood", "a hundred acre wood"),
        ("One hundred years ago", "100 years ago"),
        ("Fish + chips", "fish and chips"),
        ("Rock & roll", "rock + roll"),
        ("Blåbærsyltetøy", "blaabaersyltetoey"),
    ],
)
def test_a_formality_costs_nothing_but_did_under_the_first_rule(phrase, guess):
    assert solves(phrase, guess)
    assert not solves(phrase, guess, matching=None)


@pytest.mark.parametrize(
    ("phrase", "guess"),
    [
        ("Uncle Tim’s boat", "uncle toms boat"),
        ("The Eiffel Tower", "eifel tower"),
        ("The Eiffel Tower", "the"),
        ("Theatre tickets", "atre tickets"),
        ("Political party", "apolitical party"),
        ("Over the moon", "over moon"),
        ("On cloud nine", "on cloud 8"),
        ("On cloud nine", "on cloud neun"),
        ("A rolling stone", "a rolling st1"),
        ("Catch 22 again", "catch two two again"),
        ("Route 10 again", "route one zero again"),
        ("Fish and chips", "fish chips"),
    ],
)
def test_another_phrase_or_a_misspelling_stays_wrong(phrase, guess):
    assert not solves(phrase, guess)


def test_other_spellings_solve_with_the_same_leniency_but_never_an_empty_guess():
    also = ["The Mt Everest", "?!", "+"]
    assert solves("Mount Everest", "mt. everest", also)
    assert not any(solves("Mount Everest", guess, also) for guess in ("", "?", "+", "mt"))


def test_a_record_without_matching_keeps_the_first_rule_and_is_written_back_as_it_was():
    old = guessing("Mount Everest", "mt everest", ["Mt Everest"], matching=None)
    record = Record.from_json(old)
    assert record.replay().last.kind == "wrong"
    assert record.to_json() == old
    assert Record.from_json(old | {"also": 7}).replay().last.kind == "wrong"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"matching": 3}, '"matching" must be one of 1, 2'),
        ({"matching": "2"}, '"matching" must be one of 1, 2'),
        ({"phrase": "Mount Everest" + "\u0301" * 1000}, '"phrase" may have 1000'),
        ({"layout": ["\u0301" * 1001] * 5}, '"layout" may have 1000'),
        ({"layout": [" " * 10] * 100_000}, '"layout" must be five rows'),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.from_json(guessing("Mount Everest", "") | changes)


@pytest.mark.parametrize("also", ["Mt Everest", [7], ["x" * 121], ["Mt Everest"] * 11])
def test_other_spellings_are_a_short_list_of_short_texts(also):
    with pytest.raises(BadRecord, match='"also"'):
        Record.from_json(guessing("Mount Everest", "") | {"also": also})


def test_an_endless_guess_is_refused():
    with pytest.raises(BadRecord, match='"text" may have 1000'):
        solves("Mount Everest", "\u0301\u0316" * 501)


ANY_SCRIPT = st.characters(categories=["L", "N", "M", "P", "S", "Zs"])
TRICKY = st.sampled_from("ıİiIßẞςσΐŉǆǅﬃẛøØåäǰᾳͅ½Ⅷ™&+ ,.1aが゙ﾞ가\u1100\u1161\u0301\u0307")


@settings(max_examples=400)
@given(
    st.text(ANY_SCRIPT | TRICKY, min_size=12, max_size=40),
    st.sampled_from(["en", "de"]),
    st.integers(0, 99),
)
@example("Kırmızı & İstanbul", "de", 0)
def test_the_letters_on_the_board_typed_back_always_solve(phrase, language, seed):
    assume(count_letters(phrase) in LETTER_COUNTS)
    start = conflux.Game(Deal.drawn(phrase, Random(seed), language))
    # As it comes back from the database.
    deal = Record.loads(Record(("Ada", "Bo"), start).dumps()).start.deal
    assert deal == start.deal
    shown = "".join(deal.layout)
    for typed in (shown, shown.replace(" ", ""), shown.lower()):
        assert is_right(deal, typed, 2)
