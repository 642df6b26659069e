from datetime import timedelta

import pytest

from tests.samples import CONFLUX
from tidehall import IllegalMove, conflux
from tidehall.conflux.phrases import letters, same_phrase
from tidehall.conflux.view import Face, view
from tidehall.records import Record


def positions(*squares):
    games = [Record.from_json(CONFLUX).start]
    for square in squares:
        games.append(games[-1].pick(square))
    return games


def picked(*squares):
    return positions(*squares)[-1]


def test_a_miss_passes_the_turn_and_a_match_keeps_it():
    assert (picked(1, 2).turn, picked(1, 10).turn) == (1, 0)


def test_a_wild_card_picked_second_also_opens_the_twin():
    assert picked(4, 25).result()["cleared"] == [4, 13, 25]


def test_take_half_moves_half_of_the_opponents_money():
    assert picked(3, 12, 1, 2, 20, 22).money == (150, 150)


def test_picking_a_square_closes_the_offer():
    with pytest.raises(IllegalMove) as illegal:
        picked(1, 10, 2).solve()
    assert illegal.value.code == "cannot_solve"


def test_typing_a_guess_may_take_any_time():
    game = picked(1, 10).solve()
    assert game.guess(CONFLUX["phrase"], at=game.latest + timedelta(days=2)).money == (1100, 0)


def test_a_missed_pair_is_in_the_view_for_two_seconds():
    game = picked(19, 2)
    shown = view(game, at=game.latest + timedelta(seconds=2)).last.faces
    assert shown == (Face(19, "take", 500), Face(2, "200", None))
    assert view(game, at=game.latest + timedelta(seconds=2.1)).last.faces == ()


@pytest.mark.parametrize(
    ("squares", "verdict"),
    [
        ((1, 10), "wins"),
        ((9, 18, 2, 11, 3, 4, 1, 10), "draws"),
        ((9, 18, 8, 17, 3, 4, 1, 10), "loses"),
    ],
)
def test_the_view_says_what_a_right_guess_would_do(squares, verdict):
    assert view(picked(*squares)).right_guess == verdict


@pytest.mark.parametrize(
    ("phrase", "guess"),
    [
        ("Don’t count your chickens", "dont count your chickens"),
        ("Déjà vu all over", "DEJA VU, all over!"),
        ("Rock & roll", "rock and roll"),
        ("Salz und Pfeffer", "salz&pfeffer"),
        ("Der goldene Käfig", "der goldene kafig"),
        ("Der goldene Käfig", "der goldene Ka\N{COMBINING DIAERESIS}fig"),
        ("Der goldene Kaefig", "der goldene käfig"),
        ("Über die Brücke", "ueber die brucke"),
        ("Auf der Straße", "AUF DER STRASSE"),
        ("Auf der Strasse", "auf der straße"),
        ("Catch 22 again", "catch-22 again"),
    ],
)
def test_a_right_guess_passes_however_it_is_typed(phrase, guess):
    assert same_phrase(phrase, guess)


@pytest.mark.parametrize(
    ("phrase", "guess"),
    [
        ("Rock and roll", ""),
        ("Rock and roll", "rock and"),
        ("Rock and roll", "rock and rolls"),
        ("Rock and roll", "rock und roll"),
        ("Der goldene Kafig", "der goldene kaefig"),
        ("Catch 22 again", "catch 23 again"),
    ],
)
def test_a_near_guess_is_wrong(phrase, guess):
    assert not same_phrase(phrase, guess)


def test_the_board_keeps_accents_and_spells_out_the_ampersand():
    assert letters("Käfig & Straße!", "de") == "KÄFIGUNDSTRAßE"


def test_a_deal_hides_the_letters_in_order_at_random_places():
    layouts = {conflux.Game.dealt("Rock & roll", seed).deal.layout for seed in range(5)}
    assert len(layouts) == 5
    assert {"".join(layout).replace(" ", "") for layout in layouts} == {"ROCKANDROLL"}
