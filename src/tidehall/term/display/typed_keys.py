"""The keys that wait to be read, and which of them are the rest of some text.

Without brackets a paste looks like fast typing, and scripts type fast too. So keys are dropped only
once something has shown them to be text, and those that came too early only cannot make a move.
A slow line brings that proof bit by bit, so it is looked for in a run: all keys since a pause.
"""

import math
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import islice

from tidehall.term.display.answers import RestOfAnswer
from tidehall.term.display.keys import ENTER, IGNORED

PAUSE_SECONDS = 0.3
MACHINE_SECONDS = 0.05
"""No hand keeps this pace up, but a modem of 300 baud does."""
_MACHINE_KEYS, _PIECES = 4, 3
_ONE_STROKE_SECONDS = 0.5
_REST_OF_ANSWER_SECONDS = 2
_LOOK_AHEAD = 40
# Space turns a page, and Q may then be pressed twice.
_WORDS = re.compile(r"\S +[^\W\dq]{2}", re.IGNORECASE)


@dataclass(slots=True)
class _Key:
    key: str
    at: float = -math.inf
    bunch: int = 0
    """The number of its packet, if that held other keys too."""
    early: bool = False
    prompted: bool = False
    """Whether it came the moment that the screen had answered the key before."""


@dataclass
class _Run:
    text: str = ""
    useless: set[str] = field(default_factory=set)
    bunches: int = 0


class TypedKeys:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.early = False
        """Whether the key that was read last came too early to make a move."""
        self.taken = 0
        """How many keys have been read or skipped."""
        self._clock = clock
        self._waiting: deque[_Key] = deque()
        self._before = self._last = _Key("")
        self._run = _Run()
        self._arrived_at = self._early_until = self._text_until = self._rest_until = -math.inf
        self._answered_at = -math.inf
        self._packets = 0
        self._told = False
        self._in_a_stream = 0
        """How many have come one by one, at a machine's pace."""
        self._rest: RestOfAnswer | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def next(self) -> str:
        return self._waiting[0].key if self._waiting else ""

    @property
    def text(self) -> str:
        """The first characters that wait, with a CR for each Enter."""
        return "".join(_character(each.key) for each in islice(self._waiting, _LOOK_AHEAD))

    @property
    def dropping(self) -> bool:
        return self._clock() < self._text_until

    @property
    def after_a_pause(self) -> bool:
        return self._last.at - self._before.at >= PAUSE_SECONDS

    @property
    def in_a_sentence(self) -> bool:
        """Whether the keys of this run that no line has taken read as words."""
        return bool(_WORDS.search(self._run.text))

    @property
    def in_one_stroke_with(self) -> str:
        """The key before the last one, if nobody can have read the screen between them.

        A script has: it answers the screen faster than a hand moves, or sends keys in bunches.
        """
        before, last = self._before, self._last
        quick = last.at - before.at < _ONE_STROKE_SECONDS
        scripted = last.prompted or (before.bunch and not (last.bunch or self._run.useless))
        return before.key if (quick and not scripted) or last.bunch == before.bunch != 0 else ""

    @property
    def enter_out_of_habit(self) -> bool:
        """Whether the last key is the Enter with which some callers end every command."""
        return self._last.key == ENTER and len(self.in_one_stroke_with) == 1

    def add(self, keys: list[str]) -> None:
        now = self._clock()
        streams = len(keys) == 1 and now - self._arrived_at < MACHINE_SECONDS
        self._arrived_at, self._in_a_stream = now, self._in_a_stream + 1 if streams else 1
        prompted, self._answered_at = now - self._answered_at < MACHINE_SECONDS, -math.inf
        self._packets += 1
        if self.dropping:
            self._drop_until_quiet()
            return
        self._told = False
        if now >= self._rest_until:
            self._rest = None
        if early := now < self._early_until:
            self._early_until = max(self._early_until, now + MACHINE_SECONDS)
        bunch = self._packets * (len(keys) > 1)
        self._append([_Key(key, now, bunch, early, prompted) for key in keys])

    def note_output(self) -> None:
        if self._answered_at < self._arrived_at:
            self._answered_at = self._clock()

    def add_notice(self, notice: str) -> None:
        self._waiting.append(_Key(notice))

    def pop(self) -> str:
        self._take(self._waiting.popleft())
        self.early = self._last.early
        return self._last.key

    def put_back(self) -> None:
        self._waiting.appendleft(self._last)

    def forget(self) -> None:
        self.forget_while(lambda key: True)

    def forget_while(self, unwanted: Callable[[str], bool]) -> None:
        while self._waiting and unwanted(self.next):
            self._take(self._waiting.popleft())

    def mark_early(self, *, keep: int = 0, for_seconds: float = 0) -> None:
        """What waits now, but for the first `keep` keys, can still do anything but move."""
        for number, each in enumerate(self._waiting):
            each.early |= number >= keep
        self._early_until = max(self._early_until, self._arrived_at + for_seconds)

    def begin_run(self) -> None:
        """Words are in their place in a line, so it is judged apart from the keys around it."""
        self._run = _Run()

    def drop_text(self) -> None:
        """Drop what waits, and what follows until the line is quiet. A notice takes its place."""
        self.forget()
        self.begin_run()
        self._told = False
        self._drop_until_quiet()

    def end_text(self) -> None:
        """A line of text has been read. Whatever came with it is more of the same."""
        if self._waiting:
            self.drop_text()
        elif self._run.bunches >= _PIECES or self._in_a_stream >= _MACHINE_KEYS:
            # It came in pieces, of which one has ended just at the line's end.
            self._text_until = self._arrived_at + PAUSE_SECONDS

    def meant_nothing(self) -> None:
        """The last key has no use where it was read. One such key is a slip, and more are text."""
        self._run.useless.add(self._last.key)
        if len(self._run.useless) > 1 or len(self.text.strip("\rq")) > 1:
            self.drop_text()
        else:
            self.mark_early(for_seconds=0 if self._last.bunch else MACHINE_SECONDS)

    def skip(self, rest: RestOfAnswer) -> None:
        """Take the rest of an answer out of what waits, and of what is typed in a moment."""
        waiting, self._waiting = list(self._waiting), deque()
        self._rest, self._rest_until = rest, self._clock() + _REST_OF_ANSWER_SECONDS
        self._append(waiting)

    def _drop_until_quiet(self) -> None:
        if not self._told:
            self.add_notice(IGNORED)
        self._told, self._text_until = True, self._clock() + PAUSE_SECONDS

    def _append(self, arrived: list[_Key]) -> None:
        for each in arrived:
            if not self._rest or self._rest.over:
                self._waiting.append(each)
                continue
            self._rest_until = self._clock() + _REST_OF_ANSWER_SECONDS
            if left := self._rest.filter(each.key):
                self._waiting += (replace(each, key=key) for key in left)
                continue
            self._take(each)
            if self.in_a_sentence:
                self._rest = None
                self.drop_text()
                return

    def _take(self, taken: _Key) -> None:
        self._before, self._last = self._last, taken
        self.taken += 1
        if self.after_a_pause:
            self.begin_run()
        run = self._run
        run.bunches += bool(taken.bunch and (taken.bunch != self._before.bunch or not run.text))
        run.text = run.text[-_LOOK_AHEAD:] + _character(taken.key)


def _character(key: str) -> str:
    return "\r" if key == ENTER else key * (len(key) == 1)
