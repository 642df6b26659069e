"""One caller's terminal: its keys as they arrive, and what it is showing."""

import asyncio
import codecs
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tidehall.i18n.messages import _
from tidehall.term.display import cells
from tidehall.term.display.canvas import HEIGHT, WIDTH, Canvas
from tidehall.term.display.cells import Charset
from tidehall.term.display.keys import INTERRUPT, REDRAW, TOO_MUCH, KeyReader

MAX_INPUT = 8 * 1024
"""The bytes that a caller may send at once, and again each second. Also the keys typed ahead."""
# A caller who has left this much unread is dropped, so that nobody ever waits for one.
MAX_UNSENT = 256 * 1024
_ESCAPE_SECONDS = 0.15
_UTF_8_TERMINALS = ("xterm", "linux", "screen", "tmux", "rxvt", "putty", "alacritty", "foot", "st-")
_WITHOUT_ANSI = ("", "dumb", "unknown", "network", "tty")


class HungUp(Exception):
    """The call is over. The argument, if any, is a last line for the caller."""


@dataclass(frozen=True)
class Display:
    charset: Charset = "utf-8"
    colour: bool = True
    line_by_line: bool = False

    @classmethod
    def guessed(cls, terminal_type: str) -> "Display":
        kind = terminal_type.lower()
        if kind in _WITHOUT_ANSI:
            return cls("ascii", colour=False, line_by_line=True)
        return cls("utf-8" if kind.startswith(_UTF_8_TERMINALS) else "cp437")


class _InputLimit:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._backlog, self._since = 0.0, clock()

    def allows(self, count: int) -> bool:
        """Refused bytes count too, so a long paste is refused to its end and a second beyond."""
        now = self._clock()
        left = max(0, self._backlog - MAX_INPUT * (now - self._since))
        self._backlog, self._since = min(left + count, 2 * MAX_INPUT), now
        return self._backlog <= MAX_INPUT


class Terminal:
    """A transport feeds it the caller's bytes, and gives it a `send` that never blocks."""

    def __init__(
        self,
        send: Callable[[bytes], None],
        display: Display,
        clock: Callable[[], float] = time.monotonic,
        *,
        behind_board: bool = False,
        loses_umlauts: bool = False,
    ) -> None:
        self.behind_board = behind_board
        """Whether the caller comes through a BBS, by a door or by RLogin."""
        self.loses_umlauts = loses_umlauts
        """Whether that BBS is known to turn typed umlauts into other keys."""
        self._send = send
        self._limit = _InputLimit(clock)
        self._dropping = False
        self._keys: deque[str] = deque()
        self._reader = KeyReader()
        self._woken = asyncio.Event()
        self._escape: asyncio.TimerHandle | None = None
        self._ended: HungUp | None = None
        self._size = (WIDTH + 1, HEIGHT)
        self.on_key: Callable[[], None] = lambda: None
        self.redraws = 0
        """How often the caller has asked for one, or has resized the window."""
        self.use(display)

    def use(self, display: Display) -> None:
        self.display = display
        # A terminal that is shown ASCII may still type umlauts, and a guess needs them.
        typed_in = "utf-8" if display.charset == "ascii" else display.charset
        self._decoder = codecs.getincrementaldecoder(typed_in)("ignore")
        self._shown: Canvas | None = None
        self._told_too_small = False

    def feed(self, data: bytes, unwrap: Callable[[bytes], bytes] = bytes) -> None:
        """`unwrap` takes out the transport's own commands, which count towards the limit too."""
        if self._escape:
            self._escape.cancel()
        if not self._limit.allows(len(data)) or len(self._keys) > MAX_INPUT:
            self._drop_input()
            return
        self._dropping = False
        # Unwrapping can name the terminal's type, and so change the decoder.
        typed = unwrap(data)
        self._queue(self._reader.feed(self._decoder.decode(typed)))
        if self._reader.waiting:
            self._escape = asyncio.get_running_loop().call_later(
                _ESCAPE_SECONDS, lambda: self._queue(self._reader.flush_escape())
            )

    def resize(self, columns: int, rows: int) -> None:
        # Zero means that the client does not know.
        self._size = (columns or WIDTH + 1, rows or HEIGHT)
        self._redraw()

    def hang_up(self, last_line: str = "", *, at_once: bool = True) -> None:
        """Unless `at_once`, what was typed before the line closed is still acted on."""
        self._ended = self._ended or HungUp(last_line)
        if at_once:
            self._keys.clear()
        self.wake()

    def wake(self) -> None:
        """Make `key` return, because there is something new to show."""
        self._woken.set()

    def forget_typed_ahead(self) -> None:
        self._keys.clear()

    def forget_repeats_of(self, key: str) -> None:
        while self._keys and self._keys[0] == key:
            self._keys.popleft()

    @property
    def typed_ahead(self) -> bool:
        return bool(self._keys)

    async def key(self, timeout: float | None = None) -> str | None:
        """The next key, or None when it is time to look at the screen again."""
        if self._keys or self._ended:
            # A caller who floods us with keys still takes turns with the others.
            await asyncio.sleep(0)
        else:
            try:
                async with asyncio.timeout(timeout):
                    await self._woken.wait()
            except TimeoutError:
                pass
        self._woken.clear()
        if self._keys:
            return self._keys.popleft()
        if self._ended:
            raise self._ended
        return None

    def canvas(self) -> Canvas:
        return Canvas(self.display.charset, self.display.colour)

    def draw(self, canvas: Canvas) -> None:
        columns, rows = self._size
        if columns < WIDTH or rows < HEIGHT:
            return self._say_too_small()
        # ESC[2J homes the cursor in some clients only. The rest is never drawn below row 24.
        clear = "" if self._shown else cells.sgr("", canvas.colour) + "\x1b[2J\x1b[H"
        self.write(clear + canvas.update_from(self._shown, max(0, columns - WIDTH - 1) // 2))
        self._shown = canvas
        return None

    def write(self, text: str) -> None:
        if text:
            self._send(text.encode(self.display.charset, "replace"))

    def write_on_empty_screen(self, lines: Sequence[str]) -> None:
        """The terminal wraps the lines itself. The next picture is drawn whole."""
        self._shown = None
        self.write("\x1b[0m\x1b[2J\x1b[H" + "\r\n".join(map(self.plain, lines)))

    def plain(self, text: cells.Text) -> str:
        return "".join(character for character, _style in cells.row(text, self.display.charset))

    def _say_too_small(self) -> None:
        if not self._told_too_small:
            self._told_too_small = True
            needed = _(
                "This window is too small: it needs {width} by {height}.",
                width=WIDTH,
                height=HEIGHT,
            )
            way_out = _("Enlarge it, or press Ctrl+C to leave.")
            self.write_on_empty_screen([needed, way_out])

    def _redraw(self) -> None:
        self.redraws += 1
        self._shown, self._told_too_small = None, False
        self.wake()

    def _drop_input(self) -> None:
        """Hanging up instead would spill the rest of a paste into the caller's shell or board."""
        if not self._dropping:
            self._dropping, self._reader = True, KeyReader()
            self._keys.clear()
            self._queue([TOO_MUCH])

    def _queue(self, keys: list[str]) -> None:
        if keys:
            self.on_key()
        for key in keys:
            if key == INTERRUPT:
                self.hang_up()
            elif key == REDRAW:
                self._redraw()
            elif not self._ended:
                self._keys.append(key)
        self.wake()
