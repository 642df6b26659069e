"""A tournament's standings, and a league's cross-table."""

from collections import defaultdict

from tidehall.house.tournaments.shown_results import TournamentStanding
from tidehall.house.tournaments.views import TournamentView
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, FAINT, GOLD, PLAIN, Span
from tidehall.term.screens import figures
from tidehall.term.screens.tournaments import words
from tidehall.term.screens.tournaments.sheets import Entry, Sheet

# Three columns for each leave sixteen for a name.
_MOST_IN_A_CROSS_TABLE = 16


def sheet(call: Call, view: TournamentView) -> Sheet:
    if not view.rounds:
        return _entrants(view)
    legend = _(
        "Equal points go by SB (Sonneborn-Berger: your score against each opponent, times their "
        "points), then by Direct (the games between those tied)."
    )
    if call.line_by_line:
        said = [Entry([_sentence(each)], _is_own(view, each)) for each in view.standings]
        return Sheet(_("Standings"), said, legend=legend)
    decimals = max(1, figures.decimals_for([each.points for each in view.standings]))
    entries = []
    for each in view.standings:
        direct = "" if each.among_tied is None else figures.number(each.among_tied, 1)
        row = [
            (f"{each.place:4}.", DIM),
            (f"{figures.number(each.points, decimals):>8}", GOLD),
            (f"{figures.number(each.sonneborn_berger, 2):>9}{direct:>8}{each.games:8} ", PLAIN),
            *_name(view, each),
        ]
        entries.append(Entry([row], _is_own(view, each)))
    heading = f"{'':5}{_('Points'):>8}{'SB':>9}{_('Direct'):>8}{_('Games'):>8}   {_('Name')}"
    return Sheet(_("Standings"), entries, [(heading, DIM)], legend)


def has_cross_table(call: Call, view: TournamentView) -> bool:
    fits = len(view.standings) <= _MOST_IN_A_CROSS_TABLE and not call.line_by_line
    return view.format == "league" and bool(view.rounds) and fits


def cross_table(call: Call, view: TournamentView) -> Sheet:
    half = "=" if call.terminal.display.charset == "ascii" else "½"
    met = defaultdict[tuple[int, int], str](str)
    for game in (game for each in view.rounds for game in each.games):
        for seat, player in enumerate(game.numbers):
            undecided = "*" if words.is_unfinished(game) else "-"
            mark = {0: "0", 0.5: half, 1: "1"}[game.shares[seat]] if game.shares else undecided
            met[player, game.numbers[1 - seat]] += mark
    entries = []
    for row, each in enumerate(view.standings, 1):
        results = [
            (f"{'x' if other is each else '·':>3}", FAINT)
            if not (marks := met[each.number, other.number])
            else (f"{marks:>3}", PLAIN)
            for other in view.standings
        ]
        line = [(f"{row:4} ", DIM), *results, (f"{figures.number(each.points, 1):>8} ", GOLD)]
        entries.append(Entry([[*line, *_name(view, each)]], _is_own(view, each)))
    columns = "".join(f"{column:3}" for column in range(1, len(entries) + 1))
    heading = f"{'':5}{columns}{_('Points'):>8}   {_('Name')}"
    legend = _(
        "A row has a player's score against each column: {half} is a draw, * has yet to end, and "
        "with - nobody scored.",
        half=half,
    )
    return Sheet(_("Cross-table"), entries, [(heading, DIM)], legend)


def _entrants(view: TournamentView) -> Sheet:
    entries = [
        Entry([[(f"{number:4}. ", DIM), *_name(view, each)]], _is_own(view, each))
        for number, each in enumerate(view.standings, 1)
    ]
    legend = _("In a league, everyone meets everyone.")
    if view.format == "swiss":
        legend = _(
            "In a Swiss, each round pairs those with like points, and nobody is knocked out."
        )
    elif view.legs > 1:
        legend = _("In this league, everyone meets everyone twice.")
    code = _("Its code is {code}.", code=view.id.upper())
    nobody = Entry([f"  {_('Nobody has joined yet.')}"])
    return Sheet(_("Players"), entries or [nobody], legend=f"{legend} {code}")


def _is_own(view: TournamentView, standing: TournamentStanding) -> bool:
    return standing.number == view.you.number


def _name(view: TournamentView, standing: TournamentStanding) -> list[Span]:
    """Last in its row, where neither its width nor its direction shifts a column."""
    own = _is_own(view, standing)
    return [
        ("> " if own else "  ", GOLD),
        (standing.name, GOLD if own else BOLD),
        (f"  {_remarks(standing)}", DIM),
    ]


def _remarks(standing: TournamentStanding) -> str:
    """Why someone has more points or fewer games than one would think."""
    remarks = {
        _("withdrawn"): standing.state == "withdrawn",
        _("removed"): standing.state == "removed",
        _("bot"): standing.bot,
        _("joined late"): standing.joined_late,
        ngettext("{n} bye", "{n} byes", standing.byes): standing.byes > 0,
    }
    return ", ".join(remark for remark, holds in remarks.items() if holds)


def _sentence(standing: TournamentStanding) -> str:
    parts = [f"{standing.place}. {standing.name}: {figures.points(standing.points)}"]
    if standing.decided_by:
        parts.append(f"SB {figures.number(standing.sonneborn_berger, 2)}")
    if standing.among_tied is not None:
        parts.append(f"{_('Direct')} {figures.number(standing.among_tied, 1)}")
    return "; ".join(filter(None, [*parts, _remarks(standing)])) + "."
