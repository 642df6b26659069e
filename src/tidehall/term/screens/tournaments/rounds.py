"""One round of a tournament: its tables and results, or a league's fixtures to come."""

from collections.abc import Sequence

from tidehall.house.accounts import names
from tidehall.house.tournaments.shown_results import ComingRound, TournamentGame, TournamentRound
from tidehall.house.tournaments.views import TournamentView
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.cells import BOLD, DIM, GOLD, KEY, PLAIN, Span, Text
from tidehall.term.screens import figures
from tidehall.term.screens.tournament_game import day
from tidehall.term.screens.tournaments.sheets import Entry, Sheet

_STATE_WIDTH = 11
_KEY_WIDTH = 5


def count(view: TournamentView) -> int:
    """The rounds that can be shown."""
    return len(view.rounds) + sum(bool(each.tables) for each in view.coming)


def games_of(view: TournamentView, number: int) -> Sequence[TournamentGame]:
    return view.rounds[number - 1].games if number <= len(view.rounds) else ()


def sheet(call: Call, view: TournamentView, number: int) -> Sheet:
    title = _("Round {round}", round=number)
    if number > len(view.rounds):
        coming = view.coming[number - len(view.rounds) - 1]
        title += f", {day(coming.first_day)}" if coming.first_day else ""
        return Sheet(title, _fixtures(call, view, coming), legend=_("This round is still to come."))
    paired = view.rounds[number - 1]
    title += f", {day(paired.first_day)} – {day(paired.last_day)}" if paired.last_day else ""
    legend = _("A table's number opens its game.")
    if any(game.missing for game in paired.games) and not call.line_by_line:
        legend += f" {_('A ? marks who has not come.')}"
    tables = [_table(call, view, game) for game in paired.games]
    return Sheet(title, [*tables, *_without_a_game(call, view, paired)], legend=legend)


def _table(call: Call, view: TournamentView, game: TournamentGame) -> Entry:
    state = {
        "gathering": _("waiting"),
        "running": _("playing"),
        "entered": _("decided"),
        "unplayed": _("not played"),
        "voided": _("voided"),
    }.get(game.state, "")
    shares = game.shares or ()
    scores = [figures.number(each, figures.decimals_for(shares)) for each in shares] or [
        "?" * (seat in game.missing and not call.line_by_line) for seat in range(len(game.players))
    ]
    seats = list(zip(game.numbers, game.players, scores, strict=True))
    return _entry(call, view, f"[{game.table}]", state, seats)


def _fixtures(call: Call, view: TournamentView, coming: ComingRound) -> list[Entry]:
    name_of = {each.number: each.name for each in view.standings}
    return [
        _entry(call, view, "", "", [(each, name_of[each], "") for each in table])
        for table in coming.tables
    ]


def _without_a_game(call: Call, view: TournamentView, paired: TournamentRound) -> list[Entry]:
    return [
        _entry(call, view, "", state, [(number, name, score)])
        for state, score, numbers, players in (
            (_("bye"), "1", paired.bye_numbers, paired.byes),
            (_("resting"), "", paired.resting_numbers, paired.resting),
        )
        for number, name in zip(numbers, players, strict=True)
    ]


def _entry(
    call: Call, view: TournamentView, key: str, state: str, seats: Sequence[tuple[int, str, str]]
) -> Entry:
    """Each seat is a player's number, name and score. Two fit in a row."""
    own = any(number == view.you.number for number, _name, _score in seats)
    if call.line_by_line:
        said = ", ".join(f"{name} {score}".strip() for _number, name, score in seats)
        return Entry([f"{key} {'; '.join(filter(None, (said, state)))}.".strip()], own)
    rows: list[Text] = []
    for first in range(0, len(seats), 2):
        row = [(f"{key:>{_KEY_WIDTH}} ", KEY), (f"{state:{_STATE_WIDTH}}", DIM)]
        row = [(" " * (_KEY_WIDTH + 1 + _STATE_WIDTH), PLAIN)] if first else row
        for column, (number, name, score) in enumerate(seats[first : first + 2]):
            # Latin letters keep a terminal from swapping two right-to-left names.
            row += [(" v ", DIM)] if column else []
            row += [(f"{score:>4} ", GOLD), _padded(call, name, own=number == view.you.number)]
        rows.append(row)
    return Entry(rows, own)


def _padded(call: Call, name: str, *, own: bool) -> Span:
    charset = call.terminal.display.charset
    shown = cells.shortened(name, names.MAX_LENGTH, charset)
    gap = " " * (names.MAX_LENGTH - len(cells.row(shown, charset)))
    return shown + gap, GOLD if own else BOLD
