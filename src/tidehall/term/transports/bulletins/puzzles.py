"""The bulletin of the day's puzzles. It gives nothing away, and needs no engine."""

from itertools import zip_longest

from tidehall.house.today import days, results, streaks
from tidehall.house.today.puzzlers import Who
from tidehall.house.today.results import ConfluxResults, DaysResults, FlutResults
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _, ngettext
from tidehall.problems import collection
from tidehall.term.display import cells
from tidehall.term.display.cells import BOLD, DIM, GOLD, PLAIN, Charset, Text
from tidehall.term.screens.today import words

_COLUMN = 37
_LISTED = 5
_HEADING = "1;36"


def lines(tx: Transaction, charset: Charset) -> list[Text]:
    today, yesterday = results.of_day(tx, Who()), results.of_day(tx, Who(), days.yesterday(tx))
    grade = collection.of_the_day(today.date).grade
    return [
        *_side_by_side(_problem(today.flut, grade), _conflux(today.conflux), charset),
        "",
        *_side_by_side(_streaks(tx), _yesterday(yesterday), charset),
    ]


def _problem(flut: FlutResults, grade: int) -> list[Text]:
    heading = [(_("Flut! puzzle"), _HEADING), (f"  {words.grade(grade)}", DIM)]
    solvers = [
        [(f"{place:3}.  ", DIM), (name, BOLD)]
        for place, name in enumerate(flut.solvers[:_LISTED], 1)
    ]
    return [heading, words.among_solvers(flut) or _("No results yet"), *solvers]


def _conflux(conflux: ConfluxResults) -> list[Text]:
    heading = [(_("CONFLUX alone"), _HEADING), (f"  {_('the lowest score wins')}", DIM)]
    finished = ngettext("{n} player has finished", "{n} players have finished", conflux.finished)
    best = [
        [(f"{each.place:3}.", DIM), (f"{each.score:5}  ", GOLD), (each.name, BOLD)]
        for each in conflux.best
    ]
    return [heading, finished if conflux.finished else _("No results yet"), *best]


def _streaks(tx: Transaction) -> list[Text]:
    longest: list[Text] = [
        [(f"{length:4}  ", GOLD), (name, BOLD)] for name, length in streaks.longest(tx, _LISTED)
    ]
    return [[(_("Days in a row"), _HEADING)], *(longest or [_("No results yet")])]


def _yesterday(day: DaysResults) -> list[Text]:
    found: list[Text] = [words.among_solvers(day.flut)] if day.flut.finished else []
    found += [[(f"{_('First')}: ", PLAIN), (name, BOLD)] for name in day.flut.solvers[:1]]
    if winners := [each for each in day.conflux.best if each.place == 1]:
        found.append(_("Best at CONFLUX, with {score}:", score=winners[0].score))
        found += [[(f"  {each.name}", BOLD)] for each in winners[: _LISTED + 1 - len(found)]]
    return [[(_("Yesterday"), _HEADING)], *(found or [_("Nobody played.")])]


def _side_by_side(left: list[Text], right: list[Text], charset: Charset) -> list[Text]:
    def column(text: Text) -> list[cells.Cell]:
        row = cells.cut(cells.row(text, charset), _COLUMN)
        return [*row, *[(" ", PLAIN)] * (_COLUMN - len(row))]

    pairs = zip_longest(left, right, fillvalue="")
    return [[*column(first), (" ", PLAIN), *column(second)] for first, second in pairs]
