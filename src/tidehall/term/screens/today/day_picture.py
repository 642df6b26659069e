"""A day's results, the streak and the line to share: in two columns, and in sentences."""

from collections.abc import Iterator

from tidehall.house.today.results import ConfluxResults, DaysResults, FlutResults, ScoreBand
from tidehall.house.today.summary import Today
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BAR, BOLD, DIM, FAINT, GOLD, KEY, PLAIN, Span, Text
from tidehall.term.display.consoles import Keys
from tidehall.term.screens import art
from tidehall.term.screens.today import words
from tidehall.term.screens.today.puzzle_screen import paint_keys
from tidehall.term.screens.today.words import GOOD

_MARGIN, _COLUMN = 2, 38
_BAR = 20
_SHARE_ROWS = 3


def paint(call: Call, today: Today, house: DaysResults, keys: Keys, canvas: Canvas) -> None:
    canvas.put(0, 0, [(f" {_heading(today):{WIDTH}}", BAR)])
    _put_right(canvas, 0, [(words.next_puzzles(call, today), "1;33;44")])
    columns = (_solvers(house.flut), _scores(call, house.conflux, today.conflux.score))
    bottom = 0
    for number, (key, name, state) in enumerate(_puzzles(call, today)):
        lines: list[Text] = [[(key, KEY), (f" {name}: ", BOLD), state]]
        if number and house.conflux.earlier:
            lines.append([(words.earlier_scores(house.conflux), DIM)])
        lines += columns[number] if words.has_others(call) else []
        for y, line in enumerate(lines, 2):
            canvas.put(_MARGIN + number * _COLUMN, y, line, _COLUMN + number - 1)
        bottom = max(bottom, 2 + len(lines))
    y = min(bottom + 1, LAST_ROW - 7)
    canvas.put(_MARGIN, y, [("─" * (WIDTH - 2 * _MARGIN), FAINT)])
    canvas.put(_MARGIN, y + 1, [(words.streak(today.streak), GOLD if today.streak else PLAIN)])
    canvas.put(_MARGIN, y + 2, [(_best_streak(today), DIM)])
    for number, each in enumerate(house.week):
        x = _MARGIN + _COLUMN + 5 * number
        canvas.put(x + 1, y + 1, [(_weekday(each.date.weekday()), DIM)])
        canvas.put(x, y + 2, [("[██]", GOOD) if each.finished else ("[  ]", FAINT)])
    below = [(today.share, BOLD) if today.share else (_how_a_day_counts(), PLAIN)]
    y = canvas.wrap(_MARGIN, y + 3 + (y < LAST_ROW - 7), below, WIDTH - 2 * _MARGIN, _SHARE_ROWS)
    canvas.put(_MARGIN, y, [(_nameless(call), GOLD)])
    sea = art.sea(canvas.charset)
    if y + 1 < (top := LAST_ROW - 1 - len(sea)):
        for row, waves in enumerate(sea, top):
            canvas.centre(row, waves)
    paint_keys(canvas, keys)


def sentences(call: Call, today: Today, house: DaysResults) -> list[str]:
    flut, conflux = house.flut, house.conflux
    solvers = f"{_('Solved by')}: {', '.join(_names(flut))}" if flut.solvers else ""
    best = [f"{each.place}. {each.name}: {each.score}" for each in conflux.best]
    others = ([words.among_solvers(flut), solvers], [words.among_scores(call, conflux), *best])
    lines = [_heading(today)]
    for (key, name, state), among in zip(_puzzles(call, today), others, strict=True):
        lines += [f"{key}  {name}: {state[0]}", *(among if words.has_others(call) else [])]
    lines += [words.who_counts() if words.has_others(call) else "", words.earlier_scores(conflux)]
    lines += [words.streak(today.streak), _best_streak(today)]
    lines += [words.next_puzzles(call, today), _nameless(call)]
    return list(filter(None, [*lines, "" if today.share else _how_a_day_counts()]))


def _heading(today: Today) -> str:
    return f"{_('Your day')}, {words.day(today.date)}"


def _puzzles(call: Call, today: Today) -> list[tuple[str, str, Span]]:
    missed = [
        words.is_past(call, today.date) and each.state == "new"
        for each in (today.flut, today.conflux)
    ]
    return [
        (key, name, (_("Not played"), DIM) if gone else state)
        for (key, name, state), gone in zip(words.puzzles(today), missed, strict=True)
    ]


def _solvers(flut: FlutResults) -> list[Text]:
    if not flut.finished:
        return [[(_("No results yet"), DIM)]]
    share = _BAR * flut.solved // flut.finished
    lines: list[Text] = [
        words.among_solvers(flut),
        [("█" * share, GOOD), ("·" * (_BAR - share), FAINT)],
        [(words.who_counts(), DIM)],
    ]
    if flut.solvers:
        lines += [[(_("Solved by"), DIM)], *_names(flut)]
    return lines


def _names(flut: FlutResults) -> list[str]:
    more = flut.solved - len(flut.solvers)
    return [*flut.solvers, *([ngettext("and {n} other", "and {n} others", more)] if more else [])]


def _scores(call: Call, conflux: ConfluxResults, own: int | None) -> list[Text]:
    lines: list[Text] = [words.among_scores(call, conflux) or [(_("No results yet"), DIM)]]
    for each in conflux.best:
        style = GOLD if each.yours else PLAIN
        # The score stands before the name, whose width then shifts nothing.
        lines.append(
            [
                (f"{'>' * each.yours:1}{each.place}.", style),
                (f"{each.score:5}  ", BOLD),
                (each.name, style),
            ]
        )
    if conflux.finished > len(conflux.best):
        # The caller's earlier scores take the row that is otherwise a gap.
        lines += [*([] if conflux.earlier else [""]), *_spread(conflux.spread, own)]
    return lines


def _spread(bands: list[ScoreBand], own: int | None) -> Iterator[Text]:
    tallest = max((band.count for band in bands), default=0) or 1
    for band in bands:
        mine = own is not None and band.least <= own <= band.most
        scores = str(band.least) if band.least == band.most else f"{band.least}-{band.most}"
        bar = "█" * max(_BAR * band.count // tallest, bool(band.count))
        yield [
            (f"{'>' * mine:1}{scores:>7}  ", GOLD if mine else PLAIN),
            (bar, GOLD if mine else DIM),
            (f" {band.count}", PLAIN),
        ]


def _best_streak(today: Today) -> str:
    return f"{_('Best streak')}: {today.best_streak}" if today.best_streak > 1 else ""


def _weekday(number: int) -> str:
    return _("Mo Tu We Th Fr Sa Su").split()[number]


def _how_a_day_counts() -> str:
    return _("Finish either puzzle, solved or not, and the day counts.")


def _nameless(call: Call) -> str:
    return (
        ""
        if call.who.account
        else _("To keep your results, go back and give a name before you hang up.")
    )


def _put_right(canvas: Canvas, y: int, text: Text) -> None:
    canvas.put(WIDTH - 1 - len(cells.row(text, canvas.charset)), y, text)
