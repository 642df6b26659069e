"""What a front end calls: taking a task in hand, and trying it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from tidehall import flut
from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.flut import fair_play, problems
from tidehall.house.flut.problems import CountedAnswer, FirstTry
from tidehall.house.flut.views import FlutView
from tidehall.house.house import House
from tidehall.house.practice import dealing, missed_wins
from tidehall.house.practice import standing as standings
from tidehall.house.practice.missed_wins import Findings, FromGame
from tidehall.house.practice.standing import Standing
from tidehall.house.today import puzzlers
from tidehall.house.today.puzzlers import Who
from tidehall.house.transaction import Transaction
from tidehall.problems import collection
from tidehall.problems.trying import State


@dataclass(frozen=True)
class PracticeProgress:
    grade: int
    solved: int
    tried: int
    run: int
    """How many were solved in a row at this grade, or below 0 how many were failed."""
    to_next_grade: int | None
    """How many more must be solved in a row. None at the highest grade."""
    missed_wins: int
    """How many of one's own are waiting, besides one that is in hand."""


@dataclass(frozen=True)
class PracticeTask:
    id: str
    number: int | None
    grade: int | None
    """A missed win has neither."""
    from_game: FromGame | None
    state: State
    moves: tuple[str, ...]
    """Both sides', in the try that counts."""
    view: FlutView
    """The position."""
    current: FlutView
    """After `moves`."""


@dataclass(frozen=True)
class Practice(PracticeProgress):
    task: PracticeTask


@dataclass(frozen=True, kw_only=True)
class PracticeAnswer(CountedAnswer):
    progress: PracticeProgress


async def take_up(
    house: House,
    who: Who,
    address: str,
    *,
    grade: int | None = None,
    after: str | None = None,
    missed_win: bool = False,
) -> Practice:
    """The task in hand. The next comes `after` a finished one, or with another `grade`.

    `missed_win` brings one that is waiting at once. An unfinished problem returns after it.
    """
    await asyncio.to_thread(problems.check_engine)
    findings = Findings(None, ())
    if who.account:
        findings = await missed_wins.search(house, who.account, await house.read(_standing, who))
    return await house.write(_take_up, who, address, findings, grade, after, missed_win)


async def judge(
    house: House, who: Who, task_id: str, moves: Sequence[str], *, give_up: bool = False
) -> PracticeAnswer:
    """Answer any try at the task in hand. Only the first counts."""
    _, position = await house.read(_in_hand, who, task_id)
    answer = await problems.answer(house, position, moves, give_up=give_up)
    return await house.write(_count, who, task_id, answer, give_up)


def exported(tx: Transaction, account: Account) -> dict[str, Any] | None:
    if not (own := _standing(tx, Who(account))):
        return None
    tally = {"grade": own.grade, "solved": own.solved, "tried": own.tried, "problems": own.dealt}
    return tally | {"missed_wins": missed_wins.exported(tx, own.puzzler_id)}


def _take_up(
    tx: Transaction,
    who: Who,
    address: str,
    findings: Findings,
    grade: int | None,
    after: str | None,
    missed_win: bool,
) -> Practice:
    puzzler_id = puzzlers.ensure(tx, who, address)
    own = missed_wins.keep(tx, standings.load(tx, puzzler_id) or Standing(puzzler_id), findings)
    position, running = _position(tx, own), _running_boards(tx, who)
    if grade is not None and grade != own.grade:
        own = dealing.problem(tx, replace(own, grade=grade, run=0, set_aside=None))
    elif not position or position.board in running or (after == _id(own) and own.state != "going"):
        own = dealing.following(tx, own, running)
    if missed_win and not own.trying_missed_win:
        own = dealing.missed_win(tx, own, running) or own
    return Practice(**vars(_progress(tx, standings.save(tx, own))), task=_task(tx, own))


def _count(
    tx: Transaction, who: Who, task_id: str, answer: problems.Answer, give_up: bool
) -> PracticeAnswer:
    own, position = _in_hand(tx, who, task_id)
    reached = accumulate(answer.moves, flut.Game.fill, initial=position)
    _running_boards(tx, who).check(*(each.board for each in reached))
    counted, first = FirstTry(own.state, own.moves).after(answer, give_up=give_up)
    finished_now = own.state == "going" and first.state != "going"
    own = replace(own, state=first.state, moves=first.moves)
    if finished_now:
        solved = first.state == "solved"
        own = own.after_finishing(solved=solved)
        if own.game_number is not None:
            missed_wins.note_result(tx, own.puzzler_id, own.game_number, solved=solved)
    progress = _progress(tx, standings.save(tx, own))
    shown = first.without_help(answer)
    return PracticeAnswer(**vars(shown), counted=counted, first_try=first, progress=progress)


def _standing(tx: Transaction, who: Who) -> Standing | None:
    return standings.load(tx, puzzlers.find(tx, who))


def _in_hand(tx: Transaction, who: Who, task_id: str) -> tuple[Standing, flut.Game]:
    own = _standing(tx, who)
    if not own or _id(own) != task_id or not (position := _position(tx, own)):
        raise Refusal("stale", "you have gone on to another puzzle")
    return own, position


def _id(own: Standing) -> str:
    """With the puzzler in it, so that a tab from before a sign-in names no task of the account."""
    return f"{own.puzzler_id}-{own.task}"


def _position(tx: Transaction, own: Standing) -> flut.Game | None:
    if own.game_number is not None:
        return missed_wins.position(tx, own.puzzler_id, own.game_number)
    return collection.problem(own.problem).position if own.problem else None


def _running_boards(tx: Transaction, who: Who) -> fair_play.RunningBoards:
    return fair_play.running_boards(tx, [who.account.id] if who.account else [])


def _progress(tx: Transaction, own: Standing) -> PracticeProgress:
    waiting = max(missed_wins.count_due(tx, own.puzzler_id) - own.trying_missed_win, 0)
    return PracticeProgress(own.grade, own.solved, own.tried, own.run, own.to_next_grade, waiting)


def _task(tx: Transaction, own: Standing) -> PracticeTask:
    position = _position(tx, own)
    assert position, "a task has just been dealt"
    grade = collection.problem(own.problem).grade if own.problem else None
    origin = None
    if own.game_number is not None:
        origin = missed_wins.origin(tx, own.puzzler_id, own.game_number, position.turn)
    views = problems.view(tx.now, position), problems.view(tx.now, position, own.moves)
    return PracticeTask(_id(own), own.problem, grade, origin, own.state, own.moves, *views)
