"""A reason says only what its two lines show, and a second try is judged as the rules would."""

import re
from random import Random

import pytest

from tests.bots.flut.reason_checking import NAMES, can_force, checked, replay
from tests.bots.flut.reviewing import THROWN_AWAY, in_words, played, reviewed
from tidehall import flut
from tidehall.bots.flut import comparing, judging, outlook, reasons, supposing
from tidehall.bots.flut.kernel import Position
from tidehall.flut.board import Board


def position(levels, owners, seat, direction="normal", players=2, resigned=()):
    rows = levels.split("/")
    held = tuple(None if each == "." else int(each) for each in owners.replace("/", ""))
    board = Board(len(rows[0]), len(rows), direction, True, tuple(map(int, "".join(rows))), held)
    return Position(board, seat, players, frozenset(resigned))


def reason(start, worse, better, gainers=None):
    lines = (supposing.replayed(start, each.split()) for each in (worse, better))
    return reasons.reason(*lines, proven=False, gainers=gainers)


def random_position(dice):
    players = dice.choice([2, 2, 2, 3, 4, 5, 6])
    direction, borders = dice.choice(["normal", "diagonal"]), dice.random() < 0.7
    games = [flut.Game(dice.choice([3, 4]), 4, players, direction=direction, borders=borders)]
    while not (game := games[-1]).over:
        resigns = len(game.race.running) > 2 and dice.random() < 0.04
        games.append(game.resign(game.turn) if resigns else game.fill(dice.choice(game.buckets())))
    game = dice.choice(games[len(games) // 2 : -1])
    return Position.of(game, game.turn, fillings=dice.choice([1, 1, 2]))


def test_reasons_are_true_with_any_players_resignations_and_double_turns():
    dice, kinds = Random(1), set()
    for _ in range(30):
        start = random_position(dice)
        worse, better = (
            dice.choice(start.board.fillable(start.seat)),
            outlook.choose(start, 0.2, dice),
        )
        found = comparing.at_once(start, worse, better)
        lines = [replay(start, each) for each in (found.worse, found.better)]
        assert len(found.worse) == len(found.better) or any(each[-1].winners() for each in lines)
        if found.reason:
            english, german = (in_words(found.reason, start.players, each) for each in ("en", "de"))
            kinds.update(checked(english, start, found.worse, found.better))
            named = rf"\b(?:[a-k]\d+|{'|'.join(NAMES)})\b"
            assert set(re.findall(named, german)) == set(re.findall(named, english))
    assert {"lets_flood", "threatens", "floods_first", "is_proven", "plays_out"} <= kinds


TRAP = position("00000/00000/00020/00100/00000", "...../...../...1./..0../.....", 0)
# Bo can flood c2 and take c3 after either move, though the better line has him do something else.
OPEN_ANYWAY = position("00000/00200/01100/00000/00000", "...../..1../.00../...../.....", 0)
EITHER_WAY = "c5 c2 e5 a1", "b3 e1 e5 a1"


@pytest.mark.parametrize(
    ("start", "worse", "better", "said"),
    [
        (
            TRAP,
            "e3 d3 c4 b5",
            "b4 b2 c4 c5",
            "This lets Bo flood d3 and take e3. "
            "Right after b4, no flood can take a bucket from Ada.",
        ),
        (
            OPEN_ANYWAY,
            *EITHER_WAY,
            "Bo can then flood c2 and take c3. After b3, Ada could answer a flood from c2 by "
            "flooding b3 and taking c3 back.",
        ),
        (
            position("13132/31312/33131/22201", "01110/10111/01011/101.1", 0, "diagonal"),
            "b2 d4 a1 e2 a1 e3 c1 e3",
            "e1 c1 d2 e2 a1 a4 a1 c4 e3 e4 d4 e4",
            "As the coach plays on, Ada runs out of safe moves, and Bo floods e3 and takes four",
        ),
        (
            position("10111/22120/21111/11212", "1.011/1010./11000/10100", 0),
            "e4 e2 b1 a1",
            "c1 a2 c1",
            "This flood takes nothing from anyone, and could have waited.",
        ),
        (
            position("20312/03131/32313/13232", "0.121/.0112/00011/00011", 0, "diagonal", 3, [2]),
            "c4 e4 a2 b1 a2 e1 a1 d1 a4",
            "b1 e1 a4 e4 b3",
            "This flood runs into c2 and d3, which Bo can take by flooding e4.",
        ),
        (
            position("1121/0102/2102/1110", "1110/.1.0/10.0/100.", 0),
            "d4 a3 c3 b2 d2 b2 d4",
            "c3 a3 d2 a4 c4 a1",
            "As the coach plays on, Ada runs out of moves and leaves two buckets to play for.",
        ),
    ],
    ids=["flood", "taken back", "no safe move", "too early", "into reach", "no move"],
)
def test_a_reason_names_what_went_wrong_and_only_for_the_worse_line(start, worse, better, said):
    words = in_words(reason(start, worse, better), start.players)
    assert words.startswith(said)
    assert checked(words, start, worse.split(), better.split())
    assert reason(start, better, worse) is None
    assert reason(start, worse, worse) is None
    if_bo_gains_nothing = reason(start, worse, better, gainers=[])
    assert not if_bo_gains_nothing or "Bo" not in in_words(if_bo_gains_nothing, start.players)


@pytest.mark.parametrize(
    "said",
    [
        "This lets Bo flood d3 and take two buckets.",
        "This lets Bo flood d3 and take c4.",
        "This lets Ada flood d3 and take e3.",
        "As the coach plays on, Bo floods d3 two moves later and takes e3.",
        "With b4, Ada threatens to flood and take d3.",
        "This is a poor move.",
    ],
)
def test_the_checker_fails_a_reason_that_is_false(said):
    with pytest.raises(AssertionError):
        checked(said, TRAP, ["e3", "d3", "c4", "b5"], ["b4", "b2", "c4", "c5"])


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("This lets Bo flood c2 and take c3.", "lets_flood"),
        ("Right after b3, no flood can take a bucket from Ada.", "loses_nothing"),
    ],
)
def test_the_checker_fails_what_is_true_of_the_lines_but_not_of_the_position(said, kind):
    with pytest.raises(AssertionError, match=f"^{kind}:"):
        checked(said, OPEN_ANYWAY, *map(str.split, EITHER_WAY))


def test_only_those_who_gain_much_from_a_mistake_count_as_its_gainers():
    assert comparing.gainers((0.04, 0.51, 0.45), (0.01, 0.02, 0.97)) == {1}
    assert comparing.gainers((0.3, 0.4, 0.3), (0.1, 0.1, 0.8)) == {0, 1}


def test_a_line_is_not_cut_in_the_middle_of_an_exchange():
    start = position("00000/00000/00111/00010/00000", "...../...../..100/...1./.....", 0)
    found = comparing.at_once(start, *map(start.board.index, ("c4", "d3")))
    # Four fillings would end between Bo's flood and the two that answer it.
    assert len(found.worse) > 4
    for buckets in (found.worse, found.better):
        end = supposing.replayed(start, buckets)[-1]
        reply = outlook.advise(Position.of(end, end.turn), 0.4, Random(0))
        assert not end.fill(end.board.name(reply)).recent[-1].taken


def test_the_last_win_that_was_thrown_away_is_listed_and_every_other_win_is_accepted():
    games, moves = played(flut.Game(3, 3), *THROWN_AWAY.split())
    review = reviewed(games, moves)
    point = review.turning_points[-1]
    game, name = games[point.move - 1], NAMES[point.seat]
    start, index = Position.of(game, point.seat), game.board.index
    rest = replay(start, [move.bucket for move in moves[point.move - 1 :]])
    assert not any(can_force(each, name, 1) for each in rest[1:])
    assert "wins by force" in in_words(point.comparison.reason, 2)

    verdicts = set()
    for bucket in game.buckets():
        found = judging.judge(review, point.move, start, index(point.played), index(bucket))
        assert found.accepted == can_force(rest[0].filled(bucket), name, 2)
        assert found.line[0] == bucket
        assert replay(start, found.line)[-1].winners()
        verdicts.add(found.verdict)
    assert verdicts == {"best", "good", "worse", "played"}
