"""A day in words: its puzzles' states, the streak, and how the house did."""

import math
from dataclasses import replace
from datetime import date, datetime, time

from tidehall.house.today.results import ConfluxResults, FlutResults
from tidehall.house.today.summary import ConfluxToday, FlutToday, PuzzleState, Today
from tidehall.i18n import messages
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import DIM, GOLD, Span
from tidehall.term.display.consoles import Keys

GOOD = "1;32"


def day(of: date) -> str:
    return messages.day(datetime.combine(of, time()))


def grade(number: int) -> str:
    return _("Level {grade} of 5", grade=number)


def streak(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def puzzles(today: Today) -> list[tuple[str, str, Span]]:
    """Each one's key, name and state."""
    flut, conflux = today.flut, today.conflux
    problem = _state(flut, _("New, level {grade} of 5", grade=flut.grade), _("Solved"))
    if not flut.available and flut.state in ("new", "going"):
        problem = (_("Cannot run here"), DIM)
    board = _state(conflux, _("New"), _("Solved, score {n}", n=conflux.score))
    return [("1", _("Flut! puzzle"), problem), ("2", _("CONFLUX alone"), board)]


def yesterdays_key(today: Today) -> Keys:
    """It leads to the first that is unfinished."""
    labels = {
        "flut": _("Finish yesterday’s Flut! puzzle"),
        "conflux": _("Finish yesterday’s CONFLUX"),
    }
    return {"Y": labels[today.unfinished[0].game]} if today.unfinished else {}


def is_past(call: Call, puzzles_day: date) -> bool:
    return puzzles_day < call.local_time(call.house.now()).date()


def next_puzzles(call: Call, today: Today) -> str:
    if is_past(call, today.date):
        return _("New puzzles are here.")
    hours, minutes = divmod(math.ceil((today.next_at - call.house.now()).total_seconds() / 60), 60)
    return _("Next puzzles in {hours} h {minutes} min.", hours=hours, minutes=minutes)


def counting_the_caller(call: Call, flut: FlutResults, own: PuzzleState) -> FlutResults:
    """The house counts nobody without a name, who could solve it and read that nobody has."""
    if call.who.account or own in ("new", "going"):
        return flut
    return replace(flut, finished=flut.finished + 1, solved=flut.solved + (own == "solved"))


def among_solvers(flut: FlutResults) -> str:
    if not flut.finished:
        return ""
    return ngettext(
        "{n} of {all} solved the puzzle",
        "{n} of {all} solved the puzzle",
        flut.solved,
        all=flut.finished,
    )


def among_scores(call: Call, conflux: ConfluxResults) -> str:
    place, finished = conflux.place, conflux.finished
    if place is None:
        count = ngettext(
            "{n} player with a name has finished", "{n} players with a name have finished", finished
        )
        return count if finished else ""
    if call.who.account:
        return _("You are in place {place} of {all}", place=place, all=max(place, finished))
    return _("You would be in place {place} of {all}", place=place, all=finished + 1)


def who_counts() -> str:
    return _("Others count only with a name.")


def earlier_scores(conflux: ConfluxResults) -> str:
    own = conflux.earlier
    return (
        _("Your 30 days: best {best}, average {average}", best=own.best, average=own.average)
        if own
        else ""
    )


def has_others(call: Call) -> bool:
    """In the private house there is nobody to compare with."""
    return not call.who.account or call.public


def key_sentence(keys: Keys) -> str:
    return ", ".join(f"{key} {label}" for key, label in keys.items() if label)


def _state(puzzle: FlutToday | ConfluxToday, new: str, solved: str) -> Span:
    return {
        "new": (new, GOLD),
        "going": (_("Resume") if puzzle.moved else new, GOLD),
        "solved": (solved, GOOD),
        "failed": (_("Not solved"), DIM),
    }[puzzle.state]
