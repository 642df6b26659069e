"""What stands in for the board until a challenge is taken up: its terms, and who has answered."""

from tidehall.house.kinds import View
from tidehall.house.players.of_a_game import GameRatings
from tidehall.i18n.messages import _
from tidehall.term.display import cells
from tidehall.term.display.canvas import LAST_ROW, Canvas
from tidehall.term.display.cells import BAD, BOLD, DIM, FAINT, GOLD, PLAIN, Span, Text
from tidehall.term.screens import feed, terms

_TOP = 6


def sentences(view: View) -> list[str]:
    """Nothing for a game that is no challenge, or has begun."""
    if view.challenger is None or view.status not in ("waiting", "discarded"):
        return []
    declined = [player.kept_for for player in view.players if player.declined and player.kept_for]
    refusals = [_("{name} has declined.", name=name) for name in declined]
    return [_heading(view, view.challenger), *refusals]


def paint(canvas: Canvas, view: View, ratings: GameRatings | None, width: int) -> None:
    """Over the first `width` columns."""
    if view.challenger is None or view.status not in ("waiting", "discarded"):
        return
    inside, charset = width - 4, canvas.charset
    lines: list[Text] = [
        [(terms.in_words(view.move_seconds, view.rated), DIM)],
        "",
        *(_seat(view, seat, ratings) for seat in range(len(view.players))),
    ]
    rows = [
        *cells.wrapped([(_heading(view, view.challenger), GOLD)], inside, charset),
        *(cells.row(line, charset) for line in lines),
    ]
    for y in range(1, LAST_ROW):
        canvas.put(0, y, " " * width)
    canvas.put(0, _TOP, [(f"┌{'─' * (width - 2)}┐", FAINT)])
    for y, row in enumerate(rows, _TOP + 1):
        canvas.put(0, y, [(f"│{' ' * (width - 2)}│", FAINT)])
        canvas.put_cells(2, y, row, inside)
    canvas.put(0, _TOP + 1 + len(rows), [(f"└{'─' * (width - 2)}┘", FAINT)])


def _heading(view: View, challenger: int) -> str:
    name = feed.name_of(view, challenger)
    if view.players[challenger].yours:
        return _("Your challenge.")
    if view.invited and view.status == "waiting":
        return _("{name} challenges you.", name=name)
    return _("A challenge by {name}.", name=name)


def _seat(view: View, seat: int, ratings: GameRatings | None) -> list[Span]:
    player = view.players[seat]
    if player.name or not player.kept_for:
        rating = terms.of_seat(ratings.players[seat]) if ratings else ""
        return [(f"{rating:10}", GOLD), (feed.name_of(view, seat), BOLD if player.name else PLAIN)]
    answer = (f"{_('declined'):10}", BAD) if player.declined else (f"{_('asked'):10}", DIM)
    return [answer, (player.kept_for, PLAIN)]
