"""What the News says of a game's moves is true, by a replay that shares no code with it."""

from collections import Counter
from itertools import pairwise
from random import Random
from typing import get_args

from tidehall import flut
from tidehall.house.flut.news import story_facts
from tidehall.house.flut.news.story_facts import Fact, FactKind
from tidehall.rules.moves import Fill, Resign

SIZES = [(3, 3, 2)] * 20 + [(3, 4, 6), (4, 4, 2), (5, 5, 2), (5, 4, 3)] * 5 + [(11, 11, 6)]


def random_game(chance, width, height, players):
    """Half of the moves avoid a flood, which makes for closer games."""
    direction, borders = chance.choice(["normal", "diagonal"]), chance.random() < 0.7
    start = game = flut.Game(width, height, players, direction=direction, borders=borders)
    log = []
    while not game.over:
        board, buckets = game.board, game.buckets()
        lowest = min(buckets, key=lambda each: (board.levels[board.index(each)], chance.random()))
        move = Fill(game.turn, chance.choice([lowest, chance.choice(buckets)]))
        if 3 * board.unfilled <= 2 * board.size and chance.random() < 0.1:
            move = Resign(game.turn, chance.choice([None, "timeout"]))
        log.append(move)
        game = game.play(move)
    return start, log, game.winners


def plain_replay(start, log):
    """Each seat's full buckets at the start and after every move."""
    width, height = start.board.width, start.board.height
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    if start.board.direction == "diagonal":
        steps = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    thirds, full = Counter(), [0] * start.players

    def pour(x, y, seat):
        if start.board.borders and not (0 <= x < width and 0 <= y < height):
            return
        thirds[x % width, y % height] += 1
        if thirds[x % width, y % height] == 3:
            full[seat] += 1
            for right, down in steps:
                pour(x + right, y + down, seat)

    history = [tuple(full)]
    for move in log:
        if isinstance(move, Fill):
            pour(ord(move.bucket[0]) - ord("a"), int(move.bucket[1:]) - 1, move.seat)
        history.append(tuple(full))
    return history


def is_true(fact, history, log, winners):
    seat, count, move = fact.seat, fact.count, fact.move
    ahead = [each[seat] - max(each[:seat] + each[seat + 1 :]) for each in history]
    gains = [0] + [sum(after) - sum(before) for before, after in pairwise(history)]
    leaders = [each.index(max(each)) for each in history if each.count(max(each)) == 1]
    own, won = history[-1][seat], winners == (seat,) and ahead[-1] > 0
    ended = (move, getattr(log[-1], "reason", "filled"), log[-1].seat)
    return {
        "shared": lambda: len(winners) > 1 and {history[-1][each] for each in winners} == {count},
        "timeout": lambda: ended == (len(log), "timeout", seat),
        "resignation": lambda: ended == (len(log), None, seat),
        "comeback": lambda: won and ahead[move] == min(ahead) == -count,
        "close": lambda: won and (ahead[-1], own, ended[1]) == (1, count, "filled"),
        "flood": lambda: gains[move] == max(gains) == count and log[move - 1].seat == seat,
        "shutout": lambda: won and own == sum(history[-1]) == count,
        "lead_changes": lambda: won and sum(a != b for a, b in pairwise(leaders)) == count,
        "late_lead": lambda: won and ahead[move - 1] <= 0 < min(ahead[move:]),
        "led_throughout": lambda: won and not any(history[move - 1]) and min(ahead[move:]) > 0,
    }[fact.kind]()


def test_every_fact_is_true_and_the_headlines_differ():
    chance, told, headlines = Random(14), set(), Counter()
    for size in SIZES * 2:
        start, log, winners = random_game(chance, *size)
        headline, facts = story_facts.in_order(story_facts.of_moves(start, log, winners))
        history = plain_replay(start, log)
        assert [fact for fact in facts if not is_true(fact, history, log, winners)] == []
        assert headline in (None, *(fact.kind for fact in facts[:1]))
        # The sentences have no singular.
        assert all(fact.count not in (0, 1) for fact in facts if fact.kind != "shared")
        assert (headline == "shared") == (len(winners) > 1)
        told.update(fact.kind for fact in facts)
        headlines[headline] += 1
    assert told == set(get_args(FactKind)) - {"hall", "streak", "streak_ended"}
    assert headlines[None] > 0
    assert max(headlines.values()) < headlines.total() / 2


def test_a_long_streak_makes_a_headline_only_now_and_then():
    def story(wins_before):
        return story_facts.in_order(story_facts.of_scores((0,), {0: wins_before, 1: 0}, ()))

    assert [wins + 1 for wins in range(16) if story(wins)[0]] == [3, 5, 10, 15]
    assert (story(1), story(3)) == ((None, ()), (None, (Fact("streak", 0, 4),)))
