"""Endless problems at one's own grade, and one's own missed wins among them."""

import pytest

from tests.direct import ADDRESS, refused
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games import results
from tidehall.house.personal_data import erasing
from tidehall.house.practice import dealing, standing, tasks
from tidehall.house.today import adopting, days, puzzlers
from tidehall.house.today.puzzlers import Who
from tidehall.problems import collection, trying

PROBLEM = collection.problem(1)


class Practising:
    def __init__(self, house, who):
        self.house, self.who = house, who

    def take_up(self, **wanted):
        return self.house.run(tasks.take_up(self.house.core, self.who, ADDRESS, **wanted))

    def judge(self, task, moves, **how):
        return self.house.run(tasks.judge(self.house.core, self.who, task.id, moves, **how))

    def solve(self, task):
        return self.judge(task, trying.line(position_of(task)))

    def fail(self, task):
        return self.judge(task, [wrong_move(position_of(task))])

    def next_after(self, finish):
        task = self.take_up().task
        finish(task)
        return self.take_up(after=task.id)


def position_of(task):
    return collection.problem(task.number).position if task.number else PROBLEM.position


def wrong_move(game):
    return next(each for each in game.buckets() if each not in trying.winning_moves(game))


def up_to_the_problem(first, second):
    """A game online that has come to the position of PROBLEM, and who is on turn in it."""
    board, people = PROBLEM.position.board, (first, second)
    options = FlutOptions(board.width, board.height, board.direction, board.borders)
    game = first.open(options, second)
    for move in PROBLEM.record.moves:
        people[move.seat].fill(game, move.bucket)
    return game, people[PROBLEM.position.turn], people[1 - PROBLEM.position.turn]


def miss_the_win(ada, bo):
    game, loser, winner = up_to_the_problem(ada, bo)
    loser.fill(game, wrong := wrong_move(PROBLEM.position))
    position = PROBLEM.position.fill(wrong)
    for bucket in trying.line(position):
        (ada, bo)[position.turn].fill(game, bucket)
        position = position.fill(bucket)
    return game, loser, winner


def test_three_solved_lead_a_grade_up_and_two_failed_a_grade_down(house):
    visitor = Practising(house, Who(key=puzzlers.new_key()))
    steps = [visitor.solve] * 2 + [visitor.fail] + [visitor.solve] * 3 + [visitor.fail] * 4
    seen = [visitor.next_after(finish) for finish in steps]
    assert [each.grade for each in seen] == [1, 1, 1, 1, 1, 2, 2, 1, 1, 1]
    assert [each.task.grade for each in seen] == [each.grade for each in seen]
    assert [each.to_next_grade for each in seen[:6]] == [2, 1, 3, 2, 1, 3]
    assert (seen[-1].solved, seen[-1].tried) == (5, 10)


def test_a_task_stays_in_hand_until_it_is_finished_and_only_its_first_try_counts(house, ada):
    own = Practising(house, Who(ada.account))
    task = own.take_up(grade=5).task
    going = own.judge(task, trying.line(position_of(task))[:1])
    again = own.take_up(after=task.id, grade=5).task
    assert (again.id, again.moves, again.current.seq) == (task.id, going.moves, task.view.seq + 2)

    another_branch = own.fail(task)
    assert (another_branch.counted, another_branch.solution) == (False, None)

    assert own.judge(task, going.moves, give_up=True).progress.tried == 1
    second = own.solve(task)
    assert (second.state, second.counted, second.first_try.state) == ("solved", False, "failed")
    assert (second.progress.solved, second.progress.tried) == (0, 1)

    following = own.take_up(after=task.id).task
    assert own.take_up(after=task.id).task.id == following.id != task.id
    with refused("stale"):
        own.solve(task)


def test_a_visitors_practice_goes_to_an_account_that_has_tried_less(house, ada):
    own = Practising(house, Who(ada.account))
    own.next_after(own.fail)
    for solved, kept in [(1, 0), (2, 2)]:
        visitor = Practising(house, Who(key=puzzlers.new_key()))
        for _ in range(solved):
            visitor.next_after(visitor.solve)
        ada.write(adopting.adopt, visitor.who.key)
        assert own.take_up().solved == kept


def test_practice_never_ends_repeats_nothing_early_and_spoils_no_coming_day(house, ada):
    def deal_them_all(tx):
        own, numbers = standing.Standing(1, grade=5), []
        for _ in range(len(collection.numbers_of(5))):
            own = dealing.problem(tx, own)
            numbers.append(own.problem)
        coming = (days.today(tx) + each * days.DAY for each in range(180))
        return numbers, set(map(collection.number_of_the_day, coming))

    numbers, coming = house.read(deal_them_all)
    different = len(set(numbers))
    assert different > 100
    assert len(set(numbers[:different])) == different < len(numbers)
    assert not coming & set(numbers)


@pytest.mark.both_databases
def test_a_missed_win_comes_back_until_it_is_solved(house, ada, bo):
    game, loser, winner = miss_the_win(ada, bo)
    assert Practising(house, Who(winner.account)).take_up().missed_wins == 0

    own = Practising(house, Who(loser.account))
    first = own.take_up()
    origin = first.task.from_game
    assert (origin.id, origin.opponent) == (game.id, winner.account.name)
    assert origin.move == len(PROBLEM.record.moves) + 1
    assert (first.missed_wins, first.task.view.levels) == (0, PROBLEM.position.board.level_rows)

    after_failing = own.next_after(own.fail)
    assert (after_failing.missed_wins, after_failing.run) == (0, 0)
    assert after_failing.task.number
    house.clock.advance(days=1)
    assert own.next_after(own.solve).task.from_game == origin
    own.next_after(own.solve)
    house.clock.advance(days=9)
    assert own.take_up().missed_wins == 0
    assert loser.export()["practice"]["missed_wins"] == [
        {"game": game.id, "move": origin.move, "due_at": None}
    ]
    loser.write(erasing.erase)
    assert house.sql("SELECT count(*) FROM missed_wins") == [(0,)]


def test_a_missed_win_is_taken_up_at_once_and_the_problem_in_hand_waits(house, ada, bo):
    game, loser, _ = up_to_the_problem(ada, bo)
    own = Practising(house, Who(loser.account))
    task = own.take_up(grade=5).task
    begun = own.judge(task, trying.line(position_of(task))[:1])
    assert own.take_up(missed_win=True).task.id == task.id
    loser.move(game, "resign")
    assert own.take_up().missed_wins == 1

    missed = own.take_up(missed_win=True)
    assert (missed.task.from_game.id, missed.missed_wins, missed.tried) == (game.id, 0, 0)
    assert own.take_up(missed_win=True) == missed
    back = own.next_after(own.solve)
    assert (back.task.number, back.task.moves) == (task.number, begun.moves)
    assert (back.task.state, back.tried, back.missed_wins) == ("going", 1, 0)
    assert own.next_after(own.solve).task.number != task.number


def test_plain_boards_come_first_and_then_one_variant_at_a_time(house):
    def first_meetings(tx):
        own, met = standing.Standing(1), {}
        for _ in range(15):
            own = dealing.problem(tx, own)
            board = collection.problem(own.problem).position.board
            met.setdefault((board.direction, board.borders), own.tried)
            own = own.after_finishing(solved=False)
        return met

    assert house.read(first_meetings) == {
        ("normal", True): 0,
        ("diagonal", True): 6,
        ("normal", False): 10,
        ("diagonal", False): 14,
    }


def test_resigning_misses_a_win_too_but_a_running_game_gets_no_help(house, ada, bo):
    given_up, loser, _ = up_to_the_problem(ada, bo)
    own = Practising(house, Who(loser.account))
    assert own.take_up().missed_wins == 0
    loser.move(given_up, "resign")
    task = own.next_after(own.solve).task
    assert task.from_game.id == given_up.id

    running, *_ = up_to_the_problem(ada, bo)
    with refused("forbidden"):
        own.solve(task)
    assert own.take_up().task.from_game is None
    house.write(results.void, running.id)
    assert own.next_after(own.solve).task.from_game.id == given_up.id
