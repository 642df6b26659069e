"""A puzzler's grade, their tally, and the task that they have in hand."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Self, TypedDict

from sqlalchemy import insert, select, update

from tidehall.house.transaction import Transaction
from tidehall.problems.collection import GRADES
from tidehall.problems.trying import State
from tidehall.store.tables import practice

SOLVED_TO_RISE, FAILED_TO_FALL = 3, 2


class SetAside(TypedDict):
    problem: int
    moves: list[str]


@dataclass(frozen=True)
class Standing:
    """A row of the table `practice`, which explains the fields."""

    puzzler_id: int
    grade: int = GRADES[0]
    run: int = 0
    solved: int = 0
    tried: int = 0
    dealt: tuple[int, ...] = ()
    task: int = 0
    problem: int | None = None
    game_number: int | None = None
    moves: tuple[str, ...] = ()
    state: State = "going"
    searched_until: datetime | None = None
    searched_game: int | None = None
    set_aside: SetAside | None = None

    @property
    def trying_missed_win(self) -> bool:
        return self.game_number is not None and self.state == "going"

    @property
    def to_next_grade(self) -> int | None:
        return None if self.grade == GRADES[-1] else SOLVED_TO_RISE - max(self.run, 0)

    def after_finishing(self, *, solved: bool) -> Self:
        """A missed win has no grade, so it moves nobody up or down."""
        counted = replace(self, tried=self.tried + 1, solved=self.solved + solved)
        if self.problem is None:
            return counted
        run = max(self.run, 0) + 1 if solved else min(self.run, 0) - 1
        grade = self.grade + (run >= SOLVED_TO_RISE) - (run <= -FAILED_TO_FALL)
        if grade in GRADES and grade != self.grade:
            return replace(counted, grade=grade, run=0)
        return replace(counted, run=run)


def load(tx: Transaction, puzzler_id: int | None) -> Standing | None:
    row = tx.db.execute(select(practice).filter_by(puzzler_id=puzzler_id)).mappings().first()
    if row is None:
        return None
    return Standing(**{**row, "dealt": tuple(row["dealt"]), "moves": tuple(row["moves"])})


def save(tx: Transaction, standing: Standing) -> Standing:
    values = asdict(standing)
    own = update(practice).filter_by(puzzler_id=standing.puzzler_id)
    if not tx.db.execute(own.values(values)).rowcount:
        tx.db.execute(insert(practice).values(values))
    return standing
