from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from tests.samples import CARDS
from tidehall import BadRecord, IllegalMove, conflux
from tidehall.conflux.deal import AMOUNTS, SQUARES, TAKE, Deal
from tidehall.conflux.solo import MAX_PICKS, MAX_WRONG_GUESSES, Solo
from tidehall.conflux.view import Face, solo_view

PHRASE = "The true colours"
START = Solo(Deal.given(PHRASE, CARDS, 500, 0, also=["The true colors"]))
MATCH, MISS = (1, 10), (2, 3)
CLEARING = (*(square for first in range(1, 10) for square in (first, first + 9)), 19, 21, 20, 22)


def after(*moves):
    return reduce(Solo.play, moves, START)


def refusal(*moves):
    with pytest.raises(IllegalMove) as illegal:
        after(*moves)
    return illegal.value.code


def at_random(seed):
    """Every position of a try that guesses wrongly now and then, until the board is cleared."""
    chance = Random(seed)
    game = Solo(Deal.drawn(PHRASE, chance))
    while game.pairs_left and not game.over:
        yield game
        guesses = game.may_guess and chance.random() < 0.3
        game = game.play(f"No {game.seq}" if guesses else chance.choice(solo_view(game).legal))
    yield game


def test_the_score_is_the_picks_and_four_for_each_wrong_guess():
    game = after(*MISS, *MATCH, "False colours", 2, 11, PHRASE)
    assert (game.state, game.picks, game.score) == ("solved", 6, 10)


@pytest.mark.parametrize("guess", ["the TRUE colours!", "true colours", "The true colors"])
def test_a_guess_is_judged_as_in_a_game(guess):
    assert after(*MATCH, guess).state == "solved"


@pytest.mark.parametrize("before", [(), MISS, (*MATCH, 2), (*MATCH, "Wrong")])
def test_a_match_earns_one_guess_until_the_next_pick(before):
    assert refusal(*before, PHRASE) == "cannot_solve"


def test_a_cleared_board_takes_guesses_until_one_is_right():
    game = after(*CLEARING, "One", "Two", "Three", PHRASE)
    assert (game.state, game.score, len(game.cleared)) == ("solved", 22 + 12, 25)


@pytest.mark.parametrize("guess", ["", " ?! ", "Grüne Soße", "gruene sosse!"])
def test_an_empty_or_repeated_guess_costs_nothing_and_leaves_the_guess_open(guess):
    game = after(*MATCH, "Grüne Soße", 2, 11)
    assert game.guess(guess) is game
    assert game.may_guess


@pytest.mark.parametrize("guess", ["x" * 121, "\N{LATIN SMALL LIGATURE FFI}" * 41])
def test_a_guess_is_limited_in_length_as_typed_and_as_spelled_out(guess):
    with pytest.raises(BadRecord, match="120 characters at most"):
        after(*MATCH, guess)


def test_an_open_or_missing_square_is_refused_and_so_is_a_move_after_the_end():
    assert refusal(1, 1) == refusal(*MATCH, 10) == "square_open"
    assert refusal(26) == "off_board"
    assert refusal(*MATCH, PHRASE, 2) == refusal(*MATCH, PHRASE, PHRASE) == "game_over"


def test_a_try_ends_unsolved_at_the_limit_of_picks_but_a_last_match_earns_its_guess():
    almost = MISS * (MAX_PICKS // 2 - 1)
    assert after(*almost, 2).state == "going"
    ended = solo_view(after(*almost, *MISS))
    assert (ended.state, ended.phrase, ended.legal) == ("failed", PHRASE, ())
    matched = after(*almost, *MATCH)
    assert [matched.play(move).state for move in (PHRASE, "No", 2)] == ["solved", *["failed"] * 2]


def test_a_try_ends_unsolved_at_the_limit_of_wrong_guesses():
    almost = after(*CLEARING, *(f"Guess {n}" for n in range(MAX_WRONG_GUESSES - 1)))
    assert (almost.guess(PHRASE).state, almost.guess("No").state) == ("solved", "failed")


@pytest.mark.parametrize("seed", range(3))
def test_squares_and_wild_cards_match_as_in_a_game(seed):
    first, *later = at_random(seed)
    game = conflux.Game(first.deal)
    for alone in (each for each in later if each.last.kind != "wrong"):
        game = game.pick(alone.last.squares[len(game.picked)])
        assert (game.last.kind, game.cleared) == (alone.last.kind, alone.cleared)
    assert game.over


def test_a_missed_pair_shows_only_in_the_reply_and_a_half_made_turn_stays_open():
    missed = after(19, 2)
    assert solo_view(missed, just_moved=True).faces == (Face(19, TAKE, 500), Face(2, "200", None))
    assert solo_view(missed).faces == ()
    assert [face.square for face in solo_view(after(23, 24)).faces] == [23, 24]


def redrawn(game, shown, chance):
    """The position with other faces on all but some squares, other letters and another phrase."""
    deal, hidden = game.deal, [square for square in SQUARES if square not in shown]
    moved = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    cells = "".join(
        deal.cells(square) if square in game.cleared else "".join(chance.choices("XYZ  ", k=2))
        for square in SQUARES
    )
    other = Deal(
        phrase="Something else entirely",
        cards=tuple(deal.card(moved.get(square, square)) for square in SQUARES),
        take=deal.take if TAKE in map(deal.card, shown) else chance.choice(AMOUNTS),
        first=1 - deal.first,
        layout=tuple(cells[start : start + 10] for start in range(0, 50, 10)),
        also=("Another spelling",),
    )
    return replace(game, deal=other)


@pytest.mark.parametrize("seed", range(3))
def test_redrawing_all_that_is_hidden_changes_no_view(seed):
    """Faces that were seen in earlier turns are redrawn too."""
    chance = Random(seed)
    for game in at_random(seed):
        later = redrawn(game, game.cleared.union(game.picked), chance)
        assert (solo_view(later), repr(later)) == (solo_view(game), repr(game))
        reply = redrawn(game, game.cleared.union(game.last.squares if game.last else ()), chance)
        assert solo_view(reply, just_moved=True) == solo_view(game, just_moved=True)
