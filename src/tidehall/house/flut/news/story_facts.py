"""What is worth telling of a finished game of Flut!. The front ends put it into words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import isqrt
from typing import Literal, get_args

from tidehall import flut
from tidehall.house.flut.news import course
from tidehall.house.flut.news.course import Step
from tidehall.rules.moves import Move, Resign

FactKind = Literal[
    "shared",
    "hall",
    "streak_ended",
    "timeout",
    "resignation",
    "comeback",
    "streak",
    "close",
    "flood",
    "shutout",
    "lead_changes",
    "late_lead",
    "led_throughout",
]
"""The greatest news first."""

_SHORTEST_STREAK = 3
_FEWEST_LEAD_CHANGES = 3
_SMALLEST_FLOOD = 4
_MOVES_IN_THE_FINISH = 3
_SMALLEST_COMEBACK = 2
_SIDES_IN_A_GREAT_FLOOD = 2.5
# Otherwise whoever always beats the weakest bot would always get the same headline.
_WINS_BETWEEN_HEADLINES = 5


@dataclass(frozen=True)
class Fact:
    kind: FactKind
    seat: int
    """Whom it is about."""
    count: int | None = None
    """Of full buckets, of wins in a row, or of changes of the lead."""
    move: int | None = None
    """When it happened, from 1."""


@dataclass(frozen=True)
class Finding:
    fact: Fact
    makes_a_headline: bool


def in_order(findings: Iterable[Finding]) -> tuple[FactKind | None, tuple[Fact, ...]]:
    """The headline's kind if there is one, and the facts: first the headline's, then by rank."""
    ranked = sorted(findings, key=lambda each: get_args(FactKind).index(each.fact.kind))
    first = next((each.fact for each in ranked if each.makes_a_headline), None)
    others = tuple(each.fact for each in ranked if each.fact is not first)
    return (first.kind, (first, *others)) if first else (None, others)


def of_scores(
    winners: Sequence[int], streaks: Mapping[int, int], entered_hall: Iterable[int]
) -> Iterator[Finding]:
    """`streaks` has each seat's wins in a row before the game."""
    for seat in entered_hall:
        yield Finding(Fact("hall", seat), seat in winners)
    for seat, wins in sorted(streaks.items(), key=lambda each: (-each[1], each[0])):
        if seat not in winners and wins >= _SHORTEST_STREAK:
            yield Finding(Fact("streak_ended", seat, wins), True)
        elif tuple(winners) == (seat,) and (now := wins + 1) >= _SHORTEST_STREAK:
            round_number = now == _SHORTEST_STREAK or now % _WINS_BETWEEN_HEADLINES == 0
            yield Finding(Fact("streak", seat, now), round_number)


def of_moves(start: flut.Game, log: Sequence[Move], winners: Sequence[int]) -> Iterator[Finding]:
    """What counts as large goes by the board's side."""
    steps, side, winner = list(course.steps(start, log)), isqrt(start.board.size), winners[0]
    race = [step for step in steps if any(step.full)]
    if not race:
        return
    if (flood := course.biggest_flood(race)) and flood.filled >= max(_SMALLEST_FLOOD, side // 2):
        great = flood.filled > _SIDES_IN_A_GREAT_FLOOD * side
        yield Finding(Fact("flood", flood.seat, flood.filled, flood.move), great)
    last, full, margin = log[-1], race[-1].full, _ahead_by(race[-1], winner)
    if isinstance(last, Resign):
        kind: FactKind = "timeout" if last.reason == "timeout" else "resignation"
        yield Finding(Fact(kind, last.seat, move=len(log)), True)
    if len(winners) > 1:
        yield Finding(Fact("shared", winner, full[winner]), True)
    # Whoever wins only because the leader has resigned has made no comeback.
    elif margin > 0:
        yield from _of_the_race(race, winner, side)
        if margin == full[winner] > 1:
            yield Finding(Fact("shutout", winner, full[winner]), True)
        elif margin == 1 < full[winner] and not isinstance(last, Resign):
            yield Finding(Fact("close", winner, full[winner]), True)


def _of_the_race(race: Sequence[Step], winner: int, side: int) -> Iterator[Finding]:
    """`race` begins with the first full bucket."""
    worst = min(reversed(race), key=lambda step: _ahead_by(step, winner))
    behind, first, last = -_ahead_by(worst, winner), race[0].move, race[-1].move
    if behind >= max(_SMALLEST_COMEBACK, side // 3):
        yield Finding(Fact("comeback", winner, behind, worst.move), behind > side / 2)
    if not_ahead := [step.move for step in race if _ahead_by(step, winner) <= 0]:
        for_good = next(step.move for step in race if step.move > not_ahead[-1])
        if last - for_good < _MOVES_IN_THE_FINISH:
            yield Finding(Fact("late_lead", winner, move=for_good), True)
    # It is no story if the lead came only near the end, or if nobody else had a full bucket.
    elif 3 * first <= 2 * last and sum(race[-1].full) > race[-1].full[winner]:
        yield Finding(Fact("led_throughout", winner, move=first), True)
    tops = ((step.full, max(step.full)) for step in race)
    leaders = (full.index(most) for full, most in tops if full.count(most) == 1)
    if (changes := len(list(groupby(leaders))) - 1) >= _FEWEST_LEAD_CHANGES:
        yield Finding(Fact("lead_changes", winner, changes), changes > side / 2)


def _ahead_by(step: Step, seat: int) -> int:
    return step.full[seat] - max(full for other, full in enumerate(step.full) if other != seat)
