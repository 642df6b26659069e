"""The panel beside a Flut! problem's board."""

from collections.abc import Sequence

from tidehall.house.flut.lines import Line
from tidehall.house.flut.views import FlutView
from tidehall.term.display import cells
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BAR, BOLD, DIM, FAINT, MARKED, PLAIN, Span, Text
from tidehall.term.screens.flut import picture
from tidehall.term.screens.today import attempt

_LEFT = 47
_WIDTH = WIDTH - _LEFT
_TOP = 6
_MOVES_SHOWN = 8


def score(canvas: Canvas, view: FlutView, heading: str) -> None:
    """Who is who, and a bar that each side fills from its own end."""
    canvas.put(_LEFT - 2, 0, [(f"  {heading:{_WIDTH}}", BAR)])
    bars: list[Span] = []
    for y, (seat, name), block in zip((2, 3), attempt.sides(view), "█▒", strict=True):
        full, ink = attempt.full_buckets(view, seat), picture.ink(seat)
        canvas.put(_LEFT, y, [*picture.full_bucket(seat, canvas.colour), (f" {name}", ink)])
        canvas.put(WIDTH - 4, y, [(f"{full:3}", BOLD)])
        bars.append((block * ((_WIDTH - 1) * full // (view.width * view.height)), ink))
    canvas.put(_LEFT, 4, [bars[0], ("·" * _WIDTH, FAINT)], _WIDTH - 1)
    canvas.put(WIDTH - 1 - len(bars[1][0]), 4, bars[1:])


def paragraphs(canvas: Canvas, groups: Sequence[Sequence[Text]], foot: Sequence[str]) -> None:
    """The `foot` gives way where there is too much to say."""

    def rows(texts: Sequence[Text]) -> list[list[cells.Cell]]:
        return [row for text in texts for row in cells.wrapped(text, _WIDTH, canvas.charset)]

    room = LAST_ROW - _TOP
    body = rows([text for group in filter(None, groups) for text in (*group, "")][:-1])
    below = rows([[(line, DIM)] for line in foot])
    gap = room - len(body) - len(below)
    for y, row in enumerate([*body, *[[]] * max(gap - 1, gap > 0), *below][:room], _TOP):
        canvas.put_cells(_LEFT, y, row)


def rules(view: FlutView, *, failed: bool) -> list[Text]:
    unusual: list[Text] = [
        [(name, BOLD), (f" {rule}", PLAIN)] for name, rule in attempt.variants(view)
    ]
    return [attempt.goal(view, failed=failed), *unusual]


def moves_of(line: Line, made: int) -> Text:
    """One row of them, each in its player's colour, with the last that is on the board marked."""
    first = max(0, made - 1) // _MOVES_SHOWN * _MOVES_SHOWN
    found: list[Span] = []
    for number in range(first + 1, min(first + _MOVES_SHOWN, len(line.moves)) + 1):
        seat = line.views[number].recent[-1].seat
        found += [
            (line.moves[number - 1], MARKED if number == made else picture.ink(seat)),
            (" ", PLAIN),
        ]
    return [*found, (f"{made}/{len(line.moves)}", DIM)]
