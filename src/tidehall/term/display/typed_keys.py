"""The keys that wait to be read, and which of them are the rest of some text.

Without brackets a paste looks like fast typing, and scripts type fast too. So keys are dropped only
once something has shown them to be text, and those that came too early only cannot make a move.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from tidehall.term.display.answers import RestOfAnswer
from tidehall.term.display.keys import ENTER, IGNORED

# No hand keeps this pace up, but a modem of 300 baud does.
_MACHINE_SECONDS, _MACHINE_KEYS = 0.05, 4
_TRICKLE_SECONDS = 0.3
_HABIT_SECONDS = 2
_LOOK_AHEAD = 40
# So few in a packet, just after a line of text, may as well be a script's next commands.
_FEW_KEYS = 4


@dataclass(slots=True)
class _Waiting:
    key: str
    early: bool = False


class TypedKeys:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.early = False
        """Whether the key that was read last came too early to make a move."""
        self._clock = clock
        self._waiting: deque[_Waiting] = deque()
        self._last_at = self._early_until = self._text_until = self._habit_until = -math.inf
        self._bunched = False
        """Whether the last keys came in one packet."""
        self._in_a_stream = 0
        """How many have come one by one, at a machine's pace."""
        self._surely_text = self._told = False
        self._habit: RestOfAnswer | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def next(self) -> str:
        return self._waiting[0].key if self._waiting else ""

    @property
    def text(self) -> str:
        """The first characters that wait, with a CR for each Enter."""
        keys = (each.key for each in islice(self._waiting, _LOOK_AHEAD))
        return "".join(
            "\r" if key == ENTER else key for key in keys if len(key) == 1 or key == ENTER
        )

    def add(self, keys: list[str]) -> None:
        now = self._clock()
        self._bunched = len(keys) > 1
        streams = not self._bunched and now - self._last_at < _MACHINE_SECONDS
        self._last_at, self._in_a_stream = now, self._in_a_stream + 1 if streams else 1
        if now >= self._text_until:
            self._surely_text = self._told = False
        elif self._surely_text or len(keys) > _FEW_KEYS:
            self.drop_text()
            return
        if now >= self._habit_until:
            self._habit = None
        early = now < self._early_until
        self._early_until = now + _MACHINE_SECONDS if early else -math.inf
        self._append([_Waiting(key, early or now < self._text_until) for key in keys])

    def add_notice(self, notice: str) -> None:
        self._waiting.append(_Waiting(notice))

    def pop(self) -> str:
        taken = self._waiting.popleft()
        self.early = taken.early
        return taken.key

    def put_back(self, key: str) -> None:
        self._waiting.appendleft(_Waiting(key, self.early))

    def forget(self) -> None:
        self._waiting.clear()

    def forget_while(self, unwanted: Callable[[str], bool]) -> None:
        while self._waiting and unwanted(self.next):
            self._waiting.popleft()

    def mark_early(self, *, keep: int = 0) -> None:
        """What waits now, but for the first `keep` keys, can still do anything but move."""
        for number, each in enumerate(self._waiting):
            each.early |= number >= keep

    def drop_text(self) -> None:
        """Drop what waits, and what follows until the line is quiet. A notice takes its place."""
        if not self._told:
            self.forget()
            self.add_notice(IGNORED)
        self._surely_text = self._told = True
        self._text_until = self._clock() + _TRICKLE_SECONDS

    def end_text(self) -> None:
        """A line of text has been read. Whatever came with it is more of the same."""
        if self._waiting:
            self.drop_text()
        elif self._bunched or self._in_a_stream >= _MACHINE_KEYS:
            # A packet may have ended just at the line's end.
            self._text_until = self._last_at + _TRICKLE_SECONDS
            self._surely_text = not self._bunched

    def meant_nothing(self) -> None:
        """The last key has no use where it was read. With others close behind, it is text."""
        if len(self.text) > 2 or self._in_a_stream >= _MACHINE_KEYS:
            self.drop_text()
        elif self._waiting:
            self.mark_early()
        elif not self._bunched:
            self._early_until = self._last_at + _MACHINE_SECONDS

    def skip(self, rest: RestOfAnswer) -> None:
        """Take the rest of an answer out of what waits, and of what is typed in a moment."""
        waiting = list(self._waiting)
        self.forget()
        self._habit, self._habit_until = rest, self._clock() + _HABIT_SECONDS
        self._append(waiting)

    def _append(self, arrived: list[_Waiting]) -> None:
        for each in arrived:
            if self._habit and not self._habit.over:
                self._habit_until = self._clock() + _HABIT_SECONDS
                self._waiting += (_Waiting(key, each.early) for key in self._habit.filter(each.key))
            else:
                self._waiting.append(each)
