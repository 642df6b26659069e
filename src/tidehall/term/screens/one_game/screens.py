"""Both games' screens as the outermost of a call: Q ends it, and Z leads to the first screen."""

from tidehall.house.conflux.views import ConfluxView
from tidehall.house.flut.views import FlutView
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import Canvas
from tidehall.term.display.cells import DIM
from tidehall.term.display.consoles import Keys
from tidehall.term.screens import art, menus
from tidehall.term.screens.conflux.picture import PANEL
from tidehall.term.screens.conflux.screen import ConfluxScreen
from tidehall.term.screens.flut import picture
from tidehall.term.screens.flut.screen import FlutScreen

QUIT, MAIN_MENU = "q", "z"
_PLAYGROUND_WIDTH = 45
# A taller playground reaches the row of the board's name.
_TALLEST_BELOW_THE_NAME = 9


class Leaving(Exception):
    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.key = key


def ways_out(call: Call) -> Keys:
    return {MAIN_MENU.upper(): _("Main menu"), QUIT.upper(): menus.quit_label(call)}


def greeting(call: Call, game: str) -> str:
    return _("Welcome to {house}, {name}", house=game, name=call.account.name)


class OutermostFlut(FlutScreen):
    back_keys = ()

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self.left_at: str | None = None
        """The game that was on the screen when the caller last pressed Z or Q."""
        self._name_told = False

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        picture.ways_out(canvas, ways_out(self.call), in_tournament=bool(self.tournament))
        if not self.view:
            for y, row in enumerate(art.flut(canvas.charset), 4):
                canvas.centre(y, row, 0, _PLAYGROUND_WIDTH)
        if not self.view or self.view.height <= _TALLEST_BELOW_THE_NAME:
            _paint_board_name(self.call, canvas, 1 if self.view else 2, _PLAYGROUND_WIDTH)

    async def show_change(self, before: FlutView | None, after: FlutView) -> None:
        call, told, self._name_told = self.call, self._name_told, True
        hidden = after.height > _TALLEST_BELOW_THE_NAME and not call.line_by_line
        if hidden and call.entrance.board and not told:
            call.console.say_briefly(_("Welcome to {house}.", house=call.entrance.board))
        await super().show_change(before, after)

    async def handle_command(self, command: str) -> None:
        if command in (QUIT, MAIN_MENU):
            self.left_at = self.view.id if self.view else None
            raise Leaving(command)
        await super().handle_command(command)


class OutermostConflux(ConfluxScreen):
    back_keys = ()

    def paint(self, canvas: Canvas) -> None:
        _paint_board_name(self.call, canvas, 1, PANEL - 1)
        super().paint(canvas)

    def keys(self, view: ConfluxView) -> Keys:
        others = {key: label for key, label in super().keys(view).items() if key != "Q"}
        return others | ways_out(self.call)

    async def handle_command(self, command: str) -> None:
        if command in (QUIT, MAIN_MENU):
            raise Leaving(command)
        await super().handle_command(command)


def _paint_board_name(call: Call, canvas: Canvas, y: int, width: int) -> None:
    name = cells.shortened(call.entrance.board, width, canvas.charset)
    canvas.centre(y, [(name, DIM)], 0, width)
