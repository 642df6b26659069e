from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from tests.rules.playouts import with_other_secrets
from tests.samples import CARDS, CONFLUX
from tidehall import conflux
from tidehall.bots.conflux import choose
from tidehall.bots.conflux.history import History
from tidehall.bots.conflux.memory import recall
from tidehall.bots.conflux.recognition import recognise
from tidehall.bots.conflux.skills import SKILLS
from tidehall.bots.levels import LEVELS
from tidehall.conflux.deal import SQUARES, Deal
from tidehall.conflux.phrases import letters
from tidehall.conflux.view import view
from tidehall.phrases import built_in
from tidehall.rules.moves import Guess, Pick, Solve

PHRASE = CONFLUX["phrase"]
TAKE, HALF = {19, 21}, {20, 22}
WARY = ["medium", "hard", "master"]
MOST_MOVES = 300

every_level = pytest.mark.parametrize("level", LEVELS)


@pytest.fixture
def perfect_memory(monkeypatch):
    """Every level remembers and recognises as the master does, so that only tactics differ."""
    for level, skill in SKILLS.items():
        monkeypatch.setitem(SKILLS, level, replace(skill, span=None, slips=0, recognises_at=0.45))


def positions(*squares, phrase=PHRASE, take=500):
    """The sample deal: n and n + 9 pay n hundred, then come TAKE, HALF, and 23 to 25 wild."""
    games = [conflux.Game(Deal.given(phrase, CARDS, take, first=0))]
    for square in squares:
        games.append(games[-1].pick(square))
    return games


def pairs(*hundreds):
    return [square for n in hundreds for square in (n, n + 9)]


def with_money(games, ours, theirs):
    money = (theirs, ours) if games[-1].turn else (ours, theirs)
    return [*games[:-1], replace(games[-1], money=money)]


def views(games):
    return [view(game, games[-1].turn) for game in games]


def choices(games, level, phrases=(PHRASE,)):
    shown = views(games)
    return {choose(shown, phrases, Random(seed), level) for seed in range(30)}


def picks(games, level, phrases=()):
    return {move.square for move in choices(games, level, phrases)}


def solves(games, level, phrases=(PHRASE,)):
    return choices(games, level, phrases) == {Solve(games[-1].turn)}


@cache
def played(levels, seed, phrases=None):
    chance = Random(seed)
    games = [conflux.Game.dealt(chance.choice(built_in.phrases()), seed)]
    known, shown = built_in.phrases() if phrases is None else phrases, ([], [])
    while not (game := games[-1]).over and game.seq < MOST_MOVES:
        for seat in (0, 1):
            shown[seat].append(view(game, seat))
        games.append(game.play(choose(shown[game.turn], known, chance, levels[game.turn])))
    return games


# Whole games


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, higher):
    score, count = 0, 100
    for seed in range(count):
        seat = seed % 2
        winners = played((lower, higher) if seat else (higher, lower), seed)[-1].winners
        score += (seat in winners) if winners else 0.5
    assert score / count >= 0.6


@every_level
def test_a_game_ends_even_if_neither_bot_knows_the_phrase(level):
    for seed in range(10):
        assert played((level, level), seed, phrases=())[-1].outcome.reason == "cleared"


@every_level
def test_no_level_plays_the_same_deal_the_same_way_twice(level):
    def squares(chance):
        games = positions()
        while games[-1].seq < 12 and not games[-1].over:
            games.append(games[-1].play(choose(views(games), (), chance, level)))
        return tuple(game.last.squares for game in games[1:])

    assert len({squares(Random(seed)) for seed in range(10)}) == 10


@every_level
def test_redrawing_the_secrets_changes_no_choice(level):
    for seed in range(3):
        games = played((level, level), seed)
        for moves in range(1, len(games)):
            real, other = games[:moves], with_other_secrets(games[:moves], Random(moves))
            assert other[-1].deal != real[-1].deal
            one, two = (
                choose(views(each), built_in.phrases(), Random(seed), level)
                for each in (real, other)
            )
            assert one == two


@every_level
def test_a_view_that_is_shown_again_later_changes_no_choice(level):
    games = played((level, level), 0)
    for moves in range(2, len(games)):
        game, once = games[moves - 1], views(games[:moves])
        twice = [*once, view(game, game.turn, game.latest + timedelta(seconds=3))]
        assert choose(once, (), Random(0), level) == choose(twice, (), Random(0), level)


# Memory


def memories(level):
    """The deal, the history and the beliefs at the start of each turn of some games."""
    for seed in range(25):
        games = played(("beginner", "beginner"), seed)
        shown = views(games)
        for game in games[1:]:
            if game.last.kind == "miss":
                history = History.of(shown[: game.seq + 1])
                yield game.deal, history, recall(history, SKILLS[level], game.turn)


def share_recalled(level, ages):
    right = [
        beliefs.get(square) == seen.card
        for _, history, beliefs in memories(level)
        for square, seen in history.sightings.items()
        if history.turn - seen.turn in ages
    ]
    return sum(right) / len(right)


@pytest.mark.parametrize("level", ["beginner", "easy"])
def test_recent_faces_stick_and_older_ones_fade(level):
    assert share_recalled(level, [1]) > 0.5 > 0.2 > share_recalled(level, range(6, 99))


def test_each_level_remembers_more_and_the_master_everything():
    shares = [share_recalled(level, range(99)) for level in LEVELS]
    assert shares == sorted(set(shares))
    assert shares[-1] == 1


def test_a_misplaced_face_is_next_to_where_it_was_seen():
    steps = [
        min(
            abs((place - 1) // 5 - (square - 1) // 5) + abs((place - 1) % 5 - (square - 1) % 5)
            for square, seen in history.sightings.items()
            if seen.card == card
        )
        for deal, history, beliefs in memories("beginner")
        for place, card in beliefs.items()
        if deal.card(place) != card
    ]
    assert set(steps) == {1}


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_bot_that_starts_on_a_pair_does_not_forget_the_twin(level):
    finished = []
    for n in range(1, 9):
        for other in range(n + 1, 10):
            games = positions(n, other, 19, n + 9)
            if picks(games, level) == {n, n + 9}:
                finished.append(picks([*games, games[-1].pick(n)], level) == {n + 9})
    assert set(finished) == {True}


@every_level
def test_a_bot_cannot_find_a_twin_that_it_has_not_seen(level):
    assert len(picks(positions(1), level)) > 10


@pytest.mark.usefixtures("perfect_memory")
def test_only_the_master_knows_the_last_unseen_square_by_elimination():
    # Of the squares that are left, only 18, the second $900, has not been up.
    games = positions(23, 24, 25, 1, *pairs(2, 3, 4, 5, 6), *TAKE, *HALF, 7, 8, 16, 17, 9, 7)
    assert picks(games, "master") == {9, 18}
    assert picks(games, "hard") == {8, 17}


# Recognition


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


# Tactics


@every_level
@pytest.mark.usefixtures("perfect_memory")
class TestTactics:
    def test_the_most_valuable_known_pair_goes_first(self, level):
        assert picks(positions(2, 8, 11, 17), level) == {8, 17}

    @pytest.mark.parametrize("pair", [TAKE, HALF], ids=["take", "half"])
    def test_a_take_pair_is_held_until_it_pays(self, level, pair):
        games = positions(min(pair), 1, max(pair), 2)
        assert not picks(games, level) & pair
        assert picks(with_money(games, 0, 2000), level) == pair

    def test_only_wary_levels_take_nothing_to_keep_their_own_money_safe(self, level):
        games = with_money(positions(20, 1, 22, 2), 2000, 0)
        assert (picks(games, level) == HALF) == (level in WARY)

    def test_a_wild_card_goes_to_the_most_valuable_known_face(self, level):
        assert picks(positions(2, 8, 5, 19, 23), level) == {8}

    def test_a_wild_card_goes_to_take_half_if_that_is_worth_most(self, level):
        assert picks(with_money(positions(9, 20, 23), 0, 2000), level) == {20}

    @pytest.mark.parametrize(("behind", "solving"), [(999, True), (1000, False), (1001, False)])
    def test_a_bot_solves_only_when_that_wins(self, level, behind, solving):
        games = with_money(positions(*pairs(*range(2, 10)), 23, 24, 25, 19), 0, behind)
        assert solves(games, level) == solving

    def test_a_guess_that_would_lose_is_left_empty(self, level):
        games = last_pair(100)
        games = with_money([*games, games[-1].solve()], 0, 5000)
        assert choices(games, level) == {Guess(0, "")}

    @pytest.mark.parametrize("behind", [950, 1000], ids=["to_win", "to_draw"])
    def test_the_bonus_is_taken_when_the_last_pair_would_lose(self, level, behind):
        assert solves(with_money(last_pair(900), 0, behind), level)

    @pytest.mark.parametrize("ours", [1000, 2500], ids=["only_it_wins", "it_pays_more"])
    def test_the_last_pair_is_taken_when_it_beats_the_bonus(self, level, ours):
        games = positions(*pairs(*range(1, 10)), *TAKE)
        assert picks(with_money(games, ours, 3000), level, [PHRASE]) <= {*HALF, 23, 24, 25}

    def test_the_last_pair_but_one_is_shunned_if_only_the_other_can_win(self, level):
        # $100 and the bonus fall short of $1500; $900 and the bonus do not.
        games = positions(23, 24, 25, 2, *pairs(*range(3, 9)), *TAKE, *HALF, 1, 9, 10, 9)
        assert picks(with_money(games, 0, 1500), level) <= {9, 18}
        assert picks(with_money([*games, games[-1].pick(1)], 0, 1500), level) <= {9, 18}
        assert picks(with_money([*games, games[-1].pick(1)], 0, 500), level) == {10}


def last_pair(amount):
    return positions(*TAKE, *HALF, *pairs(*(n for n in range(1, 10) if n != amount // 100)))


@pytest.mark.usefixtures("perfect_memory")
@pytest.mark.parametrize("level", WARY)
class TestWaryTactics:
    def test_a_take_pair_is_held_only_against_an_opponent_who_overlooks_pairs(self, level):
        shown = [19, 1, 21, 2]
        careless = positions(*shown, *[1, 3, 19, 4] * 5)
        sharp = positions(*shown, 1, 3, *pairs(5, 6, 7), 1, 4)
        assert not picks(with_money(careless, 400, 100), level) & TAKE
        assert picks(with_money(sharp, 400, 100), level) == TAKE

    def test_take_half_goes_before_take(self, level):
        assert picks(with_money(positions(19, 20, 21, 22, take=900), 500, 1000), level) == HALF


def test_a_held_take_pair_is_matched_for_the_sake_of_a_winning_guess():
    games = with_money(positions(*pairs(*range(1, 7)), 20, 7, 22, 8), 0, 0)
    assert not picks(games, "master") & HALF
    assert picks(games, "master", [PHRASE]) == HALF
