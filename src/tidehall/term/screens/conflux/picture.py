"""The CONFLUX board and scoreboard, and the same in sentences."""

import re
from textwrap import shorten

from tidehall.conflux.deal import SIDE
from tidehall.conflux.view import Face, LastMove
from tidehall.house.conflux.views import ConfluxView
from tidehall.house.players.of_a_game import GameRatings
from tidehall.i18n.messages import _, dollars
from tidehall.term.call import Call
from tidehall.term.display.canvas import Canvas
from tidehall.term.display.cells import BOLD, DIM, FAINT, GOLD, MARKED, PLAIN
from tidehall.term.screens import feed, terms, tournament_game

PANEL, PANEL_WIDTH = 52, 27
MATCH_SECONDS = 0.9
"""How long a pair lies face up before it opens."""
_WIDTH, _HEIGHT = 10, 4


def face_in_words(face: Face) -> str:
    named = {"wild": _("WILD"), "half": _("TAKE HALF")}
    if face.take:
        return _("TAKE {amount}", amount=dollars(face.take))
    return named.get(face.card) or dollars(int(face.card))


def board_in_words(letters: tuple[str | None, ...]) -> list[str]:
    seen = "".join("_" if cells is None else cells.replace(" ", "") for cells in letters)
    spelled = " ".join(re.sub("_+", "_", seen)).replace("_", "...")
    covered = " ".join(str(square) for square, cells in enumerate(letters, 1) if cells is None)
    lines = [_("Letters: {letters}", letters=spelled)]
    return [*lines, _("Covered: {squares}", squares=covered)] if covered else lines


def event(view: ConfluxView, last: LastMove) -> str:
    name, other = feed.name_of(view, last.seat), feed.name_of(view, 1 - last.seat)
    match last.kind:
        case "miss":
            return _("No match for {name}.", name=name)
        case "match" if not last.paid:
            return _("A match, but {other} has nothing to take.", other=other)
        case "match" if any(face.card in ("take", "half") for face in last.faces):
            return _(
                "{name} takes {amount} from {other}!",
                name=name,
                amount=dollars(last.paid),
                other=other,
            )
        case "match":
            return _("A match! {name} wins {amount}.", name=name, amount=dollars(last.paid))
        case "solve":
            return _("{name} is solving.", name=name)
        case "wrong":
            return (
                _('"{guess}" is not it.', guess=shorten(last.text, 40, placeholder="..."))
                if last.text.strip()
                else _("{name} passes.", name=name)
            )
        case "right":
            return _("{name} solves it for {amount}!", name=name, amount=dollars(last.paid))
        case "resign":
            return feed.resignation(view, last.seat)
    return ""


def caution(view: ConfluxView) -> str:
    """What to weigh before solving."""
    said = {
        "loses": _("A right guess would still lose."),
        "draws": _("A right guess would only draw."),
    }
    last_pair = _(
        "One pair left: solve for {bonus} or match it, not both.", bonus=dollars(view.bonus)
    )
    return f"{said.get(view.right_guess, '')} {last_pair if view.pairs_left == 1 else ''}".strip()


def situation(view: ConfluxView) -> str:
    if standstill := tournament_game.standstill(view):
        return standstill
    if view.over:
        return f'{feed.winners_in_words(view)} "{view.phrase}"'
    if view.status != "running":
        return feed.waiting_in_words(view)
    name = feed.name_of(view, view.due[0])
    return _("Pick a square, {name}.", name=name) if view.legal else _("{name}'s turn.", name=name)


def scores_in_words(view: ConfluxView) -> str:
    return " ".join(f"{feed.name_of(view, seat)}: {dollars(view.money[seat])}." for seat in (0, 1))


def board(
    canvas: Canvas, letters: tuple[str | None, ...], faces: tuple[Face, ...], cursor: int | None
) -> None:
    up = {face.square: face for face in faces}
    for index, cells in enumerate(letters):
        square, x, y = index + 1, 1 + index % SIDE * _WIDTH, 2 + index // SIDE * _HEIGHT
        if cells is not None:
            for half, cell in enumerate(cells):
                style = MARKED if cell != " " else FAINT
                for row, text in enumerate(("", cell if cell != " " else ".", "")):
                    canvas.put(x + 5 * half, y + row, [(f"{text:^4}", style)])
        elif square in up:
            style = {"take": "1;37;41", "half": "1;37;41", "wild": "1;37;45"}.get(
                up[square].card, "30;42"
            )
            for row, text in enumerate(("", face_in_words(up[square]), "")):
                canvas.put(x, y + row, [(f"{text:^9}", style)], 9)
        else:
            style = ("1;33" if square == cursor else "1;37") + ";44" if canvas.colour else PLAIN
            frame = "╔═╗║╚╝" if square == cursor else "      " if canvas.colour else "┌─┐│└┘"
            number = f">{square}<" if square == cursor else str(square)
            rows = (
                frame[0] + frame[1] * 7 + frame[2],
                f"{frame[3]}{number:^7}{frame[3]}",
                frame[4] + frame[1] * 7 + frame[5],
            )
            for row, text in enumerate(rows):
                canvas.put(x, y + row, [(text, style)])
        if square == cursor:
            canvas.cursor = (x + 4, y + 1)
            if cells is not None or square in up:
                canvas.put(x, y + 3, [("^" * 9, GOLD)])


def ratings_and_terms(canvas: Canvas, view: ConfluxView, ratings: GameRatings) -> None:
    for seat, rating in enumerate(ratings.players):
        canvas.put(PANEL + 17, 3 + 3 * seat, [(terms.of_seat(rating), DIM)])
    canvas.put(PANEL, 1, [(terms.note(view, ratings), GOLD if view.over else DIM)])


def scoreboard(canvas: Canvas, call: Call, view: ConfluxView, lit: tuple[int, ...]) -> None:
    left = feed.seconds_left(call, view)
    for seat in (0, 1):
        y, on = 2 + 3 * seat, seat in lit
        clock = f"{left // 60}:{left % 60:02}" if left is not None and seat in view.due else ""
        canvas.put(
            PANEL,
            y,
            [("> " if on else "  ", GOLD), (feed.name_of(view, seat), BOLD if on else PLAIN)],
        )
        canvas.put(
            PANEL + 2,
            y + 1,
            [(f"{dollars(view.money[seat]):8}", GOLD if on else PLAIN), (clock, BOLD)],
        )
        if view.champion and view.champion.seat == seat:
            total = _("champion {total}", total=dollars(view.champion.total))
            canvas.put(PANEL + 2, y + 2, [(total, DIM)])
