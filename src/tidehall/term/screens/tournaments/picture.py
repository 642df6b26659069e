"""A tournament's screen: a few sentences, a page of one sheet, and two rows of keys."""

from collections.abc import Sequence

from tidehall.house.tournaments.views import TournamentView
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BAR, BOLD, DIM, FAINT, GOLD, Cell, Text
from tidehall.term.display.consoles import Keys, key_list
from tidehall.term.screens.tournaments import words
from tidehall.term.screens.tournaments.sheets import Sheet

_ROWS_READ_OUT = 10


class Picture:
    def __init__(self, call: Call, view: TournamentView, sheet: Sheet, page: int | None) -> None:
        """Without a page, it shows the one that the caller is on."""
        self._call, self._view, self._sheet = call, view, sheet
        self.news = words.progress(call, view), words.own_part(call, view)
        self._above = [
            *self._wrapped(words.set_up(view), DIM),
            *self._wrapped(self.news[0], BOLD),
            *self._wrapped(self.news[1], GOLD),
        ]
        self._legend = self._wrapped(sheet.legend, DIM)
        # Below the bar and the sentences come a rule and the heading.
        self._top = len(self._above) + 3
        height = LAST_ROW - 1 - len(self._legend) - self._top
        self.pages = sheet.pages(_ROWS_READ_OUT if call.line_by_line else height)
        own = (n for n, entries in enumerate(self.pages) if any(each.own for each in entries))
        self.page = next(own, 0) if page is None else min(page, len(self.pages) - 1)

    def paint(self, canvas: Canvas, actions: Keys, ways: Keys) -> None:
        stage = cells.row([(f" {words.stage(self._view)} ", "1;33;44")], canvas.charset)
        canvas.put(0, 0, [(f" {self._view.name}{' ' * WIDTH}", BAR)], WIDTH - len(stage))
        canvas.put_cells(WIDTH - len(stage), 0, stage)
        for y, row in enumerate(self._above, 1):
            canvas.put_cells(1, y, row)
        canvas.put(
            0, self._top - 2, [("── ", FAINT), (self._title(), BOLD), (" " + "─" * WIDTH, FAINT)]
        )
        canvas.put(0, self._top - 1, self._sheet.heading)
        for y, line in enumerate(self._rows(), self._top):
            canvas.put(0, y, line)
        for y, row in enumerate(self._legend, LAST_ROW - 1 - len(self._legend)):
            canvas.put_cells(1, y, row)
        canvas.key_rows = range(LAST_ROW - 1, LAST_ROW + 1)
        canvas.put(1, LAST_ROW - 1, key_list(actions))
        canvas.cursor = (min(WIDTH - 1, canvas.put(1, LAST_ROW, key_list(ways))), LAST_ROW)

    def introduction(self) -> list[str]:
        """For going line by line, like `sheet_in_lines`."""
        view = self._view
        return ["", f"{view.name}: {words.stage(view)}", f"{words.set_up(view)}."]

    def sheet_in_lines(self) -> Sequence[Text]:
        return ["", self._title(), *self._rows(), self._sheet.legend]

    def _title(self) -> str:
        page = _("page {page} of {pages}", page=self.page + 1, pages=len(self.pages))
        return f"{self._sheet.title}, {page}" if len(self.pages) > 1 else self._sheet.title

    def _rows(self) -> list[Text]:
        return [row for entry in self.pages[self.page] for row in entry.rows]

    def _wrapped(self, text: str, style: str) -> list[list[Cell]]:
        charset = self._call.terminal.display.charset
        return list(cells.wrapped([(text, style)], WIDTH - 2, charset))[:2]
