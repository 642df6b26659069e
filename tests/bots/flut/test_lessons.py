"""What the strategy lessons say of their positions, in js/learn/strategy-words.js, is true."""

import json
from itertools import accumulate

import pytest

from scripts.strategy import habits, matches
from scripts.strategy.positions import FILE, TAUGHT, game_of, proofs, solved
from tidehall import flut

LESSONS = json.loads(FILE.read_text(encoding="utf-8"))
LEARNER, OPPONENT = 0, 1


def positions_of(*topics):
    return pytest.mark.parametrize(
        ("topic", "position"),
        [
            pytest.param(topic, position, id=f"{topic} {number}")
            for topic in topics
            for number, position in enumerate(LESSONS[topic], 1)
        ],
    )


def played_out(position):
    """For each of the learner's buckets, the games after each move of its line."""
    return {
        line[0]: list(accumulate(line, flut.Game.fill, initial=game_of(position)))[1:]
        for line in map(str.split, position["lines"])
    }


def liked(habit, position, seat=LEARNER):
    board = game_of(position).board
    return [board.name(each) for each in board.fillable(seat) if habit(board, seat, each)]


@positions_of(*LESSONS)
def test_a_move_is_called_right_if_it_wins_and_wrong_if_it_loses(topic, position):
    assert solved(position) == position, "run python -m scripts.strategy.positions"
    lines = played_out(position)
    assert list(lines) == game_of(position).buckets()
    for bucket, games in lines.items():
        winner = LEARNER if bucket in position["wins"] else OPPONENT
        # The page takes the seats to alternate, and has no place for a result.
        assert [game.turn for game in games] == [1, 0, 1, 0][: len(games)]
        assert not games[-1].over
        assert games[-1].recent[-1].seat == winner
        assert all(proof.result == "loss" for proof in proofs(games[-1]).values())


@positions_of(*LESSONS)
def test_the_moves_that_win_are_just_those_that_the_lessons_so_far_advise(topic, position):
    earlier = list(TAUGHT)[: list(TAUGHT).index(topic)]
    assert not any(liked(TAUGHT[each], position) for each in earlier)
    advised = liked(TAUGHT[topic], position)
    if topic == "apart":
        advised = [bucket for bucket in advised if bucket in liked(habits.spread, position)]
    assert position["wins"] == advised


@pytest.mark.parametrize("topic", LESSONS)
def test_the_second_of_four_positions_has_a_mistake_that_is_punished_by_a_flood(topic):
    assert ["mistake" in each for each in LESSONS[topic]] == [False, True, False, False]
    position = LESSONS[topic][1]
    last = played_out(position)[position["mistake"]][-1].recent[-1]
    assert last.seat == OPPONENT
    assert last.taken


@positions_of("take")
def test_the_opponent_was_about_to_take_from_the_learner(topic, position):
    assert liked(habits.take, position, OPPONENT)
    taking = [bucket for bucket, games in played_out(position).items() if games[0].recent[-1].taken]
    assert taking == position["wins"]


@positions_of("ahead")
def test_the_bucket_that_gets_ahead_is_seen_to_flood_and_take(topic, position):
    for bucket in position["wins"]:
        last = played_out(position)[bucket][-1].recent[-1]
        assert last.bucket == bucket
        assert last.taken


def test_the_tasks_describe_their_positions():
    take, ahead, apart = (LESSONS[topic] for topic in ("take", "ahead", "apart"))
    assert take[1]["mistake"] in liked(habits.flood_at_once, take[1])
    assert [len(liked(habits.flood_at_once, each)) for each in take[2:]] == [2, 6]
    assert [len(each["wins"]) for each in (*take, ahead[0], apart[2])] == [1] * 6
    assert liked(habits.flood_at_once, ahead[3])
    assert len(apart[0]["wins"]) > 1
    assert liked(habits.middle, apart[1]) == [apart[1]["mistake"]]
    assert game_of(apart[2]).board.thirds(OPPONENT)[0] == 1
    assert liked(habits.flood_at_once, apart[3])


def test_the_study_finds_again_that_the_habits_win():
    player, plain = matches.with_habits(list(TAUGHT.values())), matches.with_habits([])
    assert matches.match(player, plain, size=5, games=10, seed="test").share >= 0.9
