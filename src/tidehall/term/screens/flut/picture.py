"""The original's screen: status line, playground, players, tables and keys."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from tidehall.flut.board import COLUMNS
from tidehall.house.bbs.standings import Gain
from tidehall.house.flut.daily_tables import State, Table
from tidehall.house.flut.views import FlutView
from tidehall.house.ladder.opponents import AfterGame
from tidehall.house.players.of_a_game import GameRatings
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BOLD, DIM, FAINT, GOLD, PLAIN, Span, Text
from tidehall.term.display.consoles import Keys, key_list
from tidehall.term.screens import bbs_league, feed, ladder, tournament_game

TABLES_SHOWN = 50

_COLOURS = (6, 1, 2, 5, 3, 7)
# Without colour, each owner has a bucket of their own shape.
_SHAPES = ("()", "[]", "{}", "<>", "\\/", "||")
_STATES: dict[State, tuple[str, str]] = {
    "turn": ("30;43", "*"),
    "in": ("1;32", "+"),
    "joined": ("1;36", "~"),
    "end": ("1;35", "."),
    "out": ("1;31", "-"),
    "wait": ("1;37", "?"),
    "empty": (FAINT, " "),
}
_PANEL = 46
_TALLEST = 11
_NAME_WIDTH = 8


@dataclass
class Playground:
    """The buckets as they are to be drawn, which during a flood is not yet as in the view."""

    buckets: dict[str, tuple[int, int | None]] = field(default_factory=dict)
    cursor: str | None = None
    changes: dict[str, str] = field(default_factory=dict)
    """The sign above a bucket that was newly filled or flooded."""
    marks: dict[str, Span] = field(default_factory=dict)
    """A bucket's sides and colour while a flood reaches it, or would."""

    @classmethod
    def of(cls, view: FlutView) -> "Playground":
        filled = [*view.newly_filled, *(each.bucket for each in view.recent[-1:] if each.bucket)]
        return cls(
            {
                f"{COLUMNS[x]}{y}": (int(level), None if owner == "." else int(owner))
                for y, row in enumerate(zip(view.levels, view.owners, strict=True), 1)
                for x, (level, owner) in enumerate(zip(*row, strict=True))
            },
            changes=dict.fromkeys(view.newly_flooded, "~") | dict.fromkeys(filled, "*"),
        )


def ink(seat: int) -> str:
    return f"1;3{_COLOURS[seat]}"


def status_line(canvas: Canvas, view: FlutView, name: str) -> None:
    borders = _("Border") if view.borders else _("NoBor.")
    direction = _("Normal") if view.direction == "normal" else "X-Flut"
    canvas.put(0, 0, [(f" {borders}{' ' * _PANEL}", "1;37;44")], _PANEL - 1)
    canvas.centre(0, [(f"Flut! {name} {view.width}x{view.height}", "1;33;44")], 0, _PANEL - 1)
    canvas.put(_PANEL - 2 - len(direction), 0, [(direction, "1;37;44")])


def table_without_game(canvas: Canvas, call: Call, *, kept: bool, played_at: bool) -> None:
    """A table that is `kept` waits by invitation, for other people."""
    lines: list[Text] = [[(_("This table is by invitation."), BOLD)]]
    if not kept:
        lines = [[(_("This table is empty."), BOLD)], ""]
        lines += [_("Press Enter to sit down"), _("and choose its game.")]
        lines += ["", _("K keeps its seats for players by name.")] if call.public else []
    lines += ["", _("V shows the last game here.")] if played_at else []
    for y, line in enumerate(lines, 9):
        canvas.centre(y, line, 0, _PANEL - 1)


def playground(canvas: Canvas, view: FlutView, ground: Playground) -> None:
    # The tallest board leaves no row for the letters, so there they stand in for the first rims.
    top, left = 1 + _TALLEST - view.height, (_TALLEST - view.width) * 2
    for y in range(view.height):
        line: list[Span] = [(f"{y + 1:2}", DIM)]
        rims: list[Span] = []
        for x in range(view.width):
            name = f"{COLUMNS[x]}{y + 1}"
            rims += [*_rim(ground, name, lettered=top + 2 * y == 1), (" ", PLAIN)]
            line += [*_bucket(ground, name, canvas.colour), (" ", PLAIN)]
            if name == ground.cursor:
                canvas.cursor = (left + 3 + 4 * x, top + 1 + 2 * y)
        canvas.put(left + 2, top + 2 * y, rims, 4 * view.width - 1)
        canvas.put(left, top + 1 + 2 * y, line[:-1])
    if top > 1:
        canvas.put(left + 3, top - 1, [("   ".join(COLUMNS[: view.width]), DIM)])


def gain(canvas: Canvas, view: FlutView, brought: Gain) -> None:
    """Below the playground. The tallest leaves no row for it."""
    if view.height < _TALLEST:
        said = bbs_league.gain_in_words(brought, canvas.charset, _PANEL - 1)
        canvas.centre(min(_TALLEST + view.height + 2, LAST_ROW - 1), [(said, GOLD)], 0, _PANEL - 1)


def full_bucket(seat: int, colour: bool) -> list[Span]:
    """As one of that seat's looks on the board."""
    return _bucket(Playground({"": (3, seat)}), "", colour)


def _rim(ground: Playground, name: str, *, lettered: bool) -> list[Span]:
    """Two thirds has warning signs even without colour, and a full bucket has no rim."""
    level, owner = ground.buckets[name]
    style = _loudness(level, owner)
    side = ("!" if level == 2 else " ", style)
    change = (ground.changes[name], BOLD) if name in ground.changes else None
    if lettered:
        return [change or side, (name[0], DIM), side]
    return [side, change or (" " if level == 3 else "_", style), side]


def _loudness(level: int, owner: int | None) -> str:
    if owner is None:
        return FAINT
    return ink(owner) if level == 2 else f"3{_COLOURS[owner]}"


def _bucket(ground: Playground, name: str, colour: bool) -> list[Span]:
    level, owner = ground.buckets[name]
    shape = "()" if colour or owner is None else _SHAPES[owner]
    style = _loudness(level, owner)
    if name == ground.cursor:
        style = f"{BOLD if owner is None else ink(owner)};44"
    elif level == 2 and owner is not None and colour:
        style = f"30;4{_COLOURS[owner]}"
    if name in ground.marks and name != ground.cursor:
        side, flooder = ground.marks[name]
        return [(f"{side}{level or '_'}{side}", flooder)]
    return [(f"{shape[0]}{level or '_'}{shape[1]}", style)]


def players(canvas: Canvas, call: Call, view: FlutView | None, ratings: GameRatings | None) -> None:
    daily = not view or view.pace == "daily"
    last, upcoming = (_("Last"), _("Next")) if daily else (_("Move"), _("Turn"))
    changes = [seat.change for seat in ratings.players] if ratings else []
    rated = any(change is not None for change in changes)
    last = " Elo" if rated else last
    upcoming = _("Score") if view and view.over else upcoming
    heading = f"{_('Name'):8.8} 1/3 2/3 3/3 {last:4.4} {upcoming:5.5}"
    canvas.put(_PANEL, 0, [("│", FAINT), (heading, BOLD), ("│", FAINT)])
    canvas.put(_PANEL, 1, [("├────────┼───┼───┼───┼────┼─────┤", FAINT)])
    for seat in range(len(_COLOURS)):
        y = 2 + seat
        if not view or seat >= len(view.players):
            canvas.put(_PANEL, y, [("│-------- --- --- --- ---- -----│", FAINT)])
            continue
        thirds = "".join(f"{count:4}" for count in view.standings[seat].thirds)
        last, upcoming = _last_and_next(call, view, seat)
        if rated:
            last = "-" if changes[seat] is None else f"{changes[seat]:+}"
        shape = "" if canvas.colour else _SHAPES[seat]
        canvas.put(
            _PANEL,
            y,
            [
                ("│", FAINT),
                (shape + _distinct_name(view, seat, _NAME_WIDTH - len(shape)), ink(seat)),
            ],
            9,
        )
        canvas.put(
            _PANEL + 9, y, [(f"{thirds} {last:>4.4} {upcoming:>5.5}", ink(seat)), ("│", FAINT)]
        )
        # If several players share the keyboard, show the one who is due.
        if view.players[seat].yours and feed.acting_seat(view) in (seat, None):
            canvas.put(_PANEL - 1, y, [(">", GOLD)])


def below_players(canvas: Canvas, note: str) -> None:
    canvas.put(_PANEL + 1, 2 + len(_COLOURS), [(note, GOLD)])


def _distinct_name(view: FlutView, seat: int, width: int) -> str:
    """Shorten a name, keeping its end if another name begins the same way."""
    names = [
        (_("bot") + " " if player.bot == "program" else "") + (player.name or "?")
        for player in view.players
    ]
    alike = sum(name[:width] == names[seat][:width] for name in names) > 1
    return (
        f"{names[seat][: width - 3]}~{names[seat][-2:]}"
        if alike and len(names[seat]) > width
        else names[seat]
    )


def _last_and_next(call: Call, view: FlutView, seat: int) -> tuple[str, str]:
    standing, now = view.standings[seat], call.house.now()
    if standing.last_filling:
        last = f"{max(0, (now - standing.last_filling) / timedelta(days=1)):.2f}"
    else:
        last = next((each.bucket for each in view.recent[::-1] if each.seat == seat), None) or "-"
    if view.over:
        return last, f"{view.points[seat]:+}" if view.counted else "-"
    if standing.resigned or standing.out:
        return last, _("end")
    if seat in view.due:
        left = feed.seconds_left(call, view)
        due = _("Now*2") if standing.fillings > 1 else _("Now")
        return last, due if left is None else f"{left // 60}:{left % 60:02}"
    upcoming = standing.next_turn if view.status == "running" else None
    return last, f"{call.local_time(upcoming):%H:%M}" if upcoming else "-"


def state_names() -> dict[State, str]:
    return {
        "turn": _("turn"),
        "in": _("in"),
        "joined": _("joined"),
        "end": _("end"),
        "out": _("out"),
        "wait": _("wait"),
        "empty": _("empty"),
    }


def table_grid(canvas: Canvas, tables: Sequence[Table], selected: int | None) -> None:
    def coded(text: str, state: State) -> list[Span]:
        style, mark = _STATES[state]
        return [(text, style), (" ", PLAIN)] if canvas.colour else [(text + mark, PLAIN)]

    # Without colour, the labels are shortened to make room for the marks.
    whose = _("your games:"), _("others:")
    labels = [each.ljust(max(map(len, whose)) + 1) if canvas.colour else "" for each in whose]
    gap = [] if canvas.colour else [(" ", PLAIN)]
    legend = [[*coded(name, state), *gap] for state, name in state_names().items()]
    for y, label, states in zip((9, 10), labels, (legend[:4], legend[4:]), strict=True):
        canvas.put(_PANEL + 1, y, [(label, PLAIN), *(span for each in states for span in each)])
    for start in range(0, len(tables), 10):
        row = [
            span
            for each in tables[start:][:10]
            for span in coded(f"{each.number % 100:02}", each.state)
        ]
        canvas.put(_PANEL + 1, 11 + start // 10, row)
    canvas.put(_PANEL + 1, 16, key_list({"S": _("Select a game")}))
    canvas.put(_PANEL + 21, 16, [(f">> {f'{selected:02}' if selected else '--'} <<", GOLD)])


def tournament(canvas: Canvas, call: Call, view: FlutView, found: tournament_game.Fixture) -> None:
    """In place of the tables, at none of which its games are played."""
    x, width = _PANEL + 1, WIDTH - _PANEL - 1
    y = canvas.wrap(x, 10, [(found.name, BOLD)], width, 2)
    canvas.put(x, y, [(_("Round {round}", round=found.round), DIM)])
    canvas.put(x, y + 1, tournament_game.last_day(view, found))
    canvas.wrap(x, y + 2, [(tournament_game.wait(call, view), GOLD)], width, 15 - y)
    canvas.put(_PANEL + 18, 17, key_list({"U": _("Tournament")}))


def opponent(canvas: Canvas, after: AfterGame) -> None:
    """In place of the tables, once a game against the computer is over."""
    x, width = _PANEL + 1, WIDTH - _PANEL - 1
    y = ladder.paint_record(canvas, x, 10, width, after)
    for row, (key, label) in enumerate(ladder.keys(after).items(), y + 1):
        canvas.put(x, row, key_list({key: label}))


def menu(canvas: Canvas, *, with_opponents: bool) -> None:
    canvas.key_rows = range(17, 23)
    if with_opponents:
        canvas.put(_PANEL + 1, 17, key_list({"O": _("Opponents")}))
    left = {
        "A": _("Autoselect"),
        "P": _("Points"),
        "I": _("Instructions"),
        "W": _("Wall"),
        "Q": _("Quit"),
    }
    right = {
        "C": _("Clock"),
        "N": _("News report"),
        "R": _("Rankings"),
        "H": _("Hall of Flut"),
        "L": _("Live game"),
    }
    for x, column in ((_PANEL + 1, left), (_PANEL + 18, right)):
        for y, (key, label) in enumerate(column.items(), 18):
            canvas.put(x, y, key_list({key: label}), 17)


def ways_out(canvas: Canvas, keys: Keys, *, in_tournament: bool) -> None:
    """Over the `menu`: the key to the first screen, and another label for Q."""
    # A tournament's key has the free place, and then L goes without a label.
    places = ((_PANEL + 18, 22 if in_tournament else 17), (_PANEL + 1, 22))
    for (x, y), (key, label) in zip(places, keys.items(), strict=True):
        canvas.put(x, y, [*key_list({key: label}), (" " * 17, PLAIN)], 17)
