"""The standings as CSV. A round's result is a number, since `1-0` or `1/2` would become a date."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO

import regex

from tidehall.house.accounts.accounts import FORMER_PLAYER
from tidehall.house.tournaments import text_cells, views
from tidehall.house.tournaments.shown_results import TournamentRound, TournamentStanding
from tidehall.house.tournaments.views import TournamentView
from tidehall.house.transaction import Transaction
from tidehall.i18n.catalogues import Catalogue

_DECIMALS = 4

_Cell = str | float | None
_Results = dict[int, tuple[float | None, str]]
"""For each player of a round, their points and whom they met."""


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


def standings(tx: Transaction, tournament_id: str, catalogue: Catalogue | None = None) -> File:
    """Plain RFC 4180 or, with a language, what Excel in that language opens at a double click."""
    from babel.numbers import get_decimal_symbol

    view = views.view(tx, None, tournament_id)
    words = _words(catalogue) if catalogue else {}
    comma = catalogue is not None and get_decimal_symbol(catalogue.language) == ","
    text = StringIO()
    # All text is quoted, for programs that take both a comma and a semicolon as a separator.
    writer = csv.writer(text, delimiter=";" if comma else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_headings(view, words))
    writer.writerows([_written(cell, comma) for cell in row] for row in _rows(view, words))
    name = "-".join([*regex.findall(r"\w+", view.name), words.get("standings", "standings")])
    return File(f"{name}.csv", text.getvalue().encode("utf-8-sig" if catalogue else "utf-8"))


def _words(catalogue: Catalogue) -> dict[str, str]:
    """For people, in place of each word of the plain file."""
    _ = catalogue.gettext
    return {
        "standings": _("Standings"),
        "place": _("Place"),
        "name": _("Name"),
        "points": _("Points"),
        "sonneborn_berger": "Sonneborn-Berger",
        "among_tied": _("Among the tied"),
        "games": _("Games"),
        "round_{round}": _("Round {round}"),
        "round_{round}_against": _("Round {round} against"),
        "(bye)": _("(bye)"),
        "(resting)": _("(resting)"),
        "(joined late)": _("(joined late)"),
        FORMER_PLAYER: _("(deleted)"),
    }


def _headings(view: TournamentView, words: dict[str, str]) -> Iterator[str]:
    for column in ("place", "name", "points", "sonneborn_berger", "among_tied", "games"):
        yield words.get(column, column)
    for each in view.rounds:
        for column in ("round_{round}", "round_{round}_against"):
            yield words.get(column, column).format(round=each.round)


def _rows(view: TournamentView, words: dict[str, str]) -> Iterator[list[_Cell]]:
    names = {each.number: _name(each, words) for each in view.standings}
    rounds = [_results(each, names, words) for each in view.rounds]
    for each in view.standings:
        row: list[_Cell] = [each.place, names[each.number], each.points]
        row += [each.sonneborn_berger, each.among_tied, each.games]
        for number, results in enumerate(rounds, 1):
            if each.joined_late and number == 1:
                row += [0.5, words.get("(joined late)", "(joined late)")]
            else:
                row += results.get(each.number, (None, ""))
        yield row


def _name(player: TournamentStanding, words: dict[str, str]) -> str:
    if player.name == FORMER_PLAYER:
        return words.get(player.name, player.name)
    return text_cells.as_text(player.name)


def _results(paired: TournamentRound, names: dict[int, str], words: dict[str, str]) -> _Results:
    results: _Results = dict.fromkeys(paired.bye_numbers, (1, words.get("(bye)", "(bye)")))
    results |= dict.fromkeys(paired.resting_numbers, (0, words.get("(resting)", "(resting)")))
    for game in paired.games:
        without_result = None if game.state in ("gathering", "running") else 0
        for seat, player in enumerate(game.numbers):
            others = ", ".join(names[each] for each in game.numbers if each != player)
            results[player] = game.shares[seat] if game.shares else without_result, others
    return results


def _written(cell: _Cell, decimal_comma: bool) -> _Cell:
    if not isinstance(cell, float):
        return cell
    if cell.is_integer():
        return int(cell)
    rounded = round(cell, _DECIMALS)
    return str(rounded).replace(".", ",") if decimal_comma else rounded
