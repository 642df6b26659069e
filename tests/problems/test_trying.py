"""Judging a try, on a sample of the problems and with the plain solver as the judge's judge."""

import pytest

from scripts.problems import plain_solver
from tidehall import BadRecord, IllegalMove
from tidehall.problems import collection, trying


def thirds_left(problem):
    return 3 * problem.position.board.size - sum(problem.position.board.levels)


def small(grade):
    """One on which the plain solver is quick."""
    return min(map(collection.problem, collection.numbers_of(grade)[:8]), key=thirds_left)


def after(game, moves):
    for bucket in moves:
        game = game.fill(bucket)
    return game


@pytest.mark.parametrize("grade", collection.GRADES)
def test_every_winning_move_is_accepted_at_every_turn_and_every_other_is_refuted(grade):
    position, verdicts = small(grade).position, set()
    solver, going = position.turn, [()]
    while going:
        moves = going.pop()
        for bucket, (result, length) in plain_solver.proofs(after(position, moves)).items():
            verdict = trying.judge(position, [*moves, bucket])
            verdicts.add(verdict.state)
            assert verdict.as_defended
            if result != "win":
                assert (verdict.state, verdict.ending) == ("failed", result)
                refutation = trying.line(verdict.reached)
                assert refutation[: len(verdict.replies)] == verdict.replies
                assert after(verdict.reached, refutation).winners != (solver,)
            elif length == 1 + len(verdict.replies):
                winners = after(verdict.reached, verdict.replies).winners
                assert (verdict.state, winners) == ("solved", (solver,))
            else:
                # The house defends as long as it can.
                assert (verdict.state, len(trying.line(verdict.reached))) == ("going", length - 1)
                going += [(*moves, bucket, *verdict.replies)] if len(moves) < 3 else []
    assert verdicts >= {"going", "failed"}


def test_a_problem_is_solved_too_if_the_houses_reply_ends_the_game():
    positions = (collection.problem(number).position for number in range(1, 200))
    position, (*moves, last) = next(
        (each, line)
        for each in positions
        if after(each, line := trying.line(each)).recent[-1].seat != each.turn
    )
    verdict = trying.judge(position, moves)
    assert (verdict.state, verdict.replies) == ("solved", (last,))


def test_a_try_fails_at_its_wrong_move_whatever_follows():
    position = small(3).position
    wrong = next(each for each in position.buckets() if each not in trying.winning_moves(position))
    verdict = trying.judge(position, [wrong, *trying.line(position.fill(wrong))])
    assert (verdict.state, verdict.moves, verdict.thrown_away_in) == ("failed", (wrong,), position)


def test_another_defence_is_answered_but_is_told_from_the_houses():
    position = collection.problem(collection.numbers_of(5)[0]).position
    first, reply, *_ = trying.line(position)
    other = next(each for each in position.fill(first).buckets() if each != reply)
    verdict = trying.judge(position, [first, other])
    assert (verdict.state, verdict.replies, verdict.as_defended) == ("going", (), False)


def test_buckets_may_be_typed_in_capitals_and_a_bad_one_is_named():
    position = small(1).position
    line = trying.line(position)
    verdict = trying.judge(position, [f" {each.upper()}" for each in line])
    assert (verdict.state, verdict.moves) == ("solved", line)
    with pytest.raises(IllegalMove, match="the game is over") as raised:
        trying.judge(position, [*line, "a1"])
    assert raised.value.move == len(line) + 1
    with pytest.raises(BadRecord, match="not a bucket's name"):
        trying.judge(position, ["11"])
