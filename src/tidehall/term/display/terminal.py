"""One caller's terminal: its keys as they arrive, and what it is showing."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from tidehall.i18n.messages import _
from tidehall.term.display import cells
from tidehall.term.display.canvas import HEIGHT, WIDTH, Canvas
from tidehall.term.display.characters import CharacterReader
from tidehall.term.display.displays import Display
from tidehall.term.display.keys import INTERRUPT, MANGLED, REDRAW, TOO_MUCH, KeyReader
from tidehall.term.display.typed_keys import TypedKeys

MAX_INPUT = 8 * 1024
"""The bytes that a caller may send at once, and again each second. Also the keys typed ahead."""
# A caller who has left this much unread is dropped, so that nobody ever waits for one.
MAX_UNSENT = 256 * 1024
_ESCAPE_SECONDS = 0.15
_PASTE_SECONDS, _PASTE_PACE_SECONDS, _LONGEST_KEY_BYTES = 1, 0.05, 3
_MID_SENTENCE_SECONDS = 1
_CLEAR = "\x1b[0m\x1b[2J\x1b[H"
_BRACKETS_ON, _BRACKETS_OFF = "\x1b[?2004h", "\x1b[?2004l"


class HungUp(Exception):
    """The call is over. The argument, if any, is a last line for the caller."""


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
        self._board_loses_umlauts = loses_umlauts
        """Whether that BBS is known to turn typed umlauts into other keys."""
        self.typed = TypedKeys(clock)
        self._send, self._clock = send, clock
        self._limit = _InputLimit(clock)
        self._dropping = False
        self._characters, self._reader = CharacterReader(), KeyReader()
        self._fed_at = self._pasting_at = self._key_at = -math.inf
        self._woken = asyncio.Event()
        self._unfinished: asyncio.TimerHandle | None = None
        self._ended: HungUp | None = None
        self.line_closed = False
        """Whether nobody is left to read a last line, or somebody has asked to stop at once."""
        self._size = (WIDTH + 1, HEIGHT)
        self._drawn_on = self._bracketing = False
        self.on_key: Callable[[], None] = lambda: None
        self.redraws = 0
        """How often the caller has asked for one, or has resized the window."""
        self.use(display)

    @property
    def loses_umlauts(self) -> bool:
        """Such a board harms only CP437, so not once this caller has typed UTF-8."""
        return self._board_loses_umlauts and not self._characters.types_utf_8

    def use(self, display: Display) -> None:
        self.display = display
        self._shown: Canvas | None = None
        self._told_too_small = False
        if display.line_by_line:
            self.leave_full_screen()

    def leave_full_screen(self) -> None:
        """Clear the screen, and give the terminal back as the BBS or the shell expects it."""
        self.write(_BRACKETS_OFF * self._bracketing + _CLEAR * self._drawn_on)
        self._drawn_on = self._bracketing = False
        self._shown = None

    def feed(self, data: bytes, unwrap: Callable[[bytes], bytes] = bytes) -> None:
        """`unwrap` takes out the transport's own commands, which count towards the limit too."""
        if self._unfinished:
            self._unfinished.cancel()
        if not self._limit.allows(len(data)) or len(self.typed) > MAX_INPUT:
            self._drop_input()
            return
        self._dropping = False
        typed = unwrap(data)
        self._end_stalled_paste(len(typed))
        self._queue(self._reader.feed(self._characters.feed(typed)))
        patience = self._characters.patience(shown_utf_8=self.display.charset == "utf-8")
        if patience or self._reader.waiting:
            self._unfinished = asyncio.get_running_loop().call_later(
                patience or _ESCAPE_SECONDS, self._take_unfinished
            )

    def resize(self, columns: int, rows: int) -> None:
        # Zero means that the client does not know.
        self._size = (columns or WIDTH + 1, rows or HEIGHT)
        self._redraw()

    def hang_up(self, last_line: str = "", *, at_once: bool = True) -> None:
        """Unless `at_once`, what was typed before the line closed is still acted on."""
        self._ended = self._ended or HungUp(last_line)
        self.line_closed |= not last_line
        if at_once:
            self.typed.forget()
        self.wake()

    async def linger(self, seconds: float) -> None:
        """After the call, wait for a key. One in the first second may be part of a sentence."""
        self._ended = self._ended or HungUp()
        listening_from = self._clock() + _MID_SENTENCE_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not self.line_closed and self._key_at < listening_from:
                    self._woken.clear()
                    await self._woken.wait()

    def wake(self) -> None:
        """Make `key` return, because there is something new to show."""
        self._woken.set()

    def forget_typed_ahead(self) -> None:
        self.typed.forget()

    def forget_repeats_of(self, *keys: str) -> None:
        self.typed.forget_while(keys.__contains__)

    @property
    def typed_ahead(self) -> bool:
        return bool(self.typed)

    async def key(self, timeout: float | None = None) -> str | None:
        """The next key, or None when it is time to look at the screen again."""
        if self.typed or self._ended:
            # A caller who floods us with keys still takes turns with the others.
            await asyncio.sleep(0)
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await self._woken.wait()
        self._woken.clear()
        if self._too_small:
            self.typed.forget()
        if self.typed:
            return self.typed.pop()
        if self._ended:
            raise self._ended
        return None

    async def next_key(self, within: float) -> str:
        """The key that `key` would give, which stays unread, or "" if none comes in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                while not (self.typed or self._ended):
                    self._woken.clear()
                    await self._woken.wait()
        # Whatever else woke us has yet to be shown.
        self.wake()
        return self.typed.next

    def canvas(self) -> Canvas:
        return Canvas(self.display.charset, self.display.colour)

    def draw(self, canvas: Canvas) -> None:
        if self._too_small:
            return self._say_too_small()
        # ESC[2J homes the cursor in some clients only. The rest is never drawn below row 24.
        clear = "" if self._shown else cells.sgr("", canvas.colour) + "\x1b[2J\x1b[H"
        margin = max(0, self._size[0] - WIDTH - 1) // 2
        self._write_on_full_screen(clear + canvas.update_from(self._shown, margin))
        self._shown = canvas
        return None

    def ring(self) -> None:
        self.write("\a" * self.display.bell)

    def write(self, text: str) -> None:
        if text:
            self.typed.note_output()
            self._send(text.encode(self.display.charset, "replace"))

    def write_on_empty_screen(self, lines: Sequence[str]) -> None:
        """The terminal wraps the lines itself. The next picture is drawn whole."""
        if self._too_small:
            self._say_too_small()
        else:
            self._write_lines(lines)

    def plain(self, text: cells.Text) -> str:
        return cells.characters(cells.row(text, self.display.charset))

    def _write_lines(self, lines: Sequence[str]) -> None:
        self._shown = None
        self._write_on_full_screen(_CLEAR + "\r\n".join(map(self.plain, lines)))

    def _write_on_full_screen(self, text: str) -> None:
        wanted = self.display.may_bracket_pastes
        self.write(_BRACKETS_ON * (wanted and not self._bracketing) + text)
        self._drawn_on, self._bracketing = True, self._bracketing or wanted

    @property
    def _too_small(self) -> bool:
        columns, rows = self._size
        return (columns < WIDTH or rows < HEIGHT) and not self.display.line_by_line

    def _say_too_small(self) -> None:
        if not self._told_too_small:
            self._told_too_small = True
            needed = _(
                "This window is too small: it needs {width} by {height}.",
                width=WIDTH,
                height=HEIGHT,
            )
            way_out = _("Enlarge it, or press Ctrl+C to leave.")
            if self.behind_board:
                way_out = _("Enlarge it, or press Q to leave.")
            self._write_lines([needed, way_out])

    def _redraw(self) -> None:
        self.redraws += 1
        self._shown, self._told_too_small = None, False
        self.wake()

    def _drop_input(self) -> None:
        """Hanging up instead would spill the rest of a paste into the caller's shell or board."""
        if not self._dropping:
            self._dropping = True
            self._characters, self._reader = CharacterReader(), KeyReader()
            self.typed.forget()
            if not self._ended:
                self.typed.add_notice(TOO_MUCH)
            self.on_key()
            self.wake()

    def _end_stalled_paste(self, count: int) -> None:
        """A closing bracket can get lost. Keys that are tried meanwhile do not prolong the wait."""
        now, reader = self._clock(), self._reader
        if reader.pasting and now - self._pasting_at >= _PASTE_SECONDS:
            reader.pasting = False
        by_hand = count <= _LONGEST_KEY_BYTES and now - self._fed_at >= _PASTE_PACE_SECONDS
        if not (reader.pasting and by_hand):
            self._pasting_at = now
        self._fed_at = now

    def _take_unfinished(self) -> None:
        self._queue([*self._reader.feed(self._characters.flush()), *self._reader.flush_escape()])

    def _queue(self, keys: list[str]) -> None:
        if keys:
            self._key_at = self._clock()
            self.on_key()
        if self.behind_board:
            # A BBS may make Ctrl+C or Ctrl+D of a letter.
            keys = [MANGLED if key == INTERRUPT else key for key in keys]
            leaves = self._too_small and keys in (["q"], ["Q"])
        else:
            keys = [key for key in keys if key != MANGLED]
            leaves = INTERRUPT in keys
        if leaves:
            self.hang_up()
        if REDRAW in keys:
            self._redraw()
        keys = [key for key in keys if key != REDRAW]
        if keys and not (self._ended or self._too_small):
            self.typed.add(keys)
        self.wake()
