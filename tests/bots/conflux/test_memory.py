import pytest

from tests.bots.conflux.positions import (
    HALF,
    TAKE,
    every_level,
    pairs,
    picks,
    played,
    positions,
    views,
)
from tidehall.bots.conflux.history import History
from tidehall.bots.conflux.memory import recall
from tidehall.bots.conflux.skills import SKILLS
from tidehall.bots.levels import LEVELS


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
