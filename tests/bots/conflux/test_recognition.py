from random import Random

import pytest

from tests.bots.conflux.positions import (
    PHRASE,
    TAKE,
    choices,
    every_level,
    pairs,
    played,
    positions,
    solves,
    views,
)
from tidehall.bots.conflux import choose
from tidehall.bots.conflux.recognition import recognise
from tidehall.bots.levels import LEVELS
from tidehall.conflux.deal import SQUARES, Deal
from tidehall.conflux.phrases import letters
from tidehall.phrases import built_in
from tidehall.rules.moves import Guess, Pick


def first_solved(level):
    games = positions()
    for count, n in enumerate(range(1, 10), 1):
        games += [games[-1].pick(n), games[-1].pick(n).pick(n + 9)]
        if solves(games, level, built_in.phrases()):
            return count
    return 10


def test_higher_levels_recognise_a_phrase_sooner():
    counts = [first_solved(level) for level in LEVELS]
    assert counts == sorted(counts, reverse=True)
    assert counts[0] > counts[2] > counts[4]


def test_the_master_needs_much_of_the_phrase_even_if_it_knows_no_other():
    for seed in range(20):
        phrase = played(("master", "master"), seed)[0].deal.phrase
        end = played(("master", "master"), seed, phrases=(phrase,))[-1]
        shown = "".join(map(end.deal.cells, end.cleared)).replace(" ", "")
        assert len(shown) >= max(6, 0.45 * len(letters(phrase)))


@every_level
def test_a_bot_says_the_phrase_that_it_has_recognised(level):
    games = positions(*pairs(*range(1, 10)), *TAKE)
    assert solves(games, level, built_in.phrases())
    assert choices([*games, games[-1].solve()], level, built_in.phrases()) == {Guess(0, PHRASE)}


@every_level
def test_a_phrase_that_is_in_no_list_is_not_recognised(level):
    games = positions(*pairs(*range(1, 10)), *TAKE, phrase="Grandma’s plum dumplings")
    assert {type(move) for move in choices(games, level, built_in.phrases())} == {Pick}


def test_a_bot_repeats_no_wrong_guess_and_gives_up_after_two():
    lookalikes = [f"A penny for your thought{end}" for end in "abcdef"]
    games, guesses = positions(*pairs(1, 2, 3, 4, 5)), []
    for square in (6, 7, 8, 9):
        games += [games[-1].pick(square), games[-1].pick(square).pick(square + 9)]
        while not isinstance(move := choose(views(games), lookalikes, Random(0), "master"), Pick):
            games.append(games[-1].play(move))
            guesses += [move.text] if isinstance(move, Guess) else []
    assert guesses == lookalikes[:2]


def test_a_guess_that_was_wrong_in_another_spelling_is_not_tried_again():
    board = ["RO", "CK", "AN", "DR", None, None]
    assert recognise(board, ["Rock & roll"], 0.5, tried=[]) == "Rock & roll"
    assert recognise(board, ["Rock & roll"], 0.5, tried=["rock and roll!"]) is None


@pytest.mark.parametrize("language", ["en", "de"])
def test_umlauts_sharp_s_and_the_ampersand_are_recognised(language):
    phrase = "Grüße & Küsse aus Köln"
    deal = Deal.drawn(phrase, Random(0), language)
    board = [deal.cells(square) if square % 5 else None for square in SQUARES]
    assert recognise(board, ["Short", "Much too long " * 9, phrase], 0.5, []) == phrase


def test_a_covered_square_hides_two_letters_at_most():
    assert recognise(["AB", "CD", None, "GH"], ["abcdxyzgh", "abcdxygh"], 0.5, []) == "abcdxygh"


def test_a_phrase_with_countless_near_readings_is_told_apart():
    board = [None, "A "] * 12 + ["B "]
    assert recognise(board, ["a" * 25] * 800 + ["a" * 24 + "b"], 0.45, []) == "a" * 24 + "b"
