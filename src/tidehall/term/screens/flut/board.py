"""The board in use: its cursor, the keys that choose a bucket, and a flood as it spreads."""

import asyncio
import re

from tidehall.flut.board import COLUMNS
from tidehall.house.flut.views import FlutView
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.consoles import Painter
from tidehall.term.display.keys import ARROWS, ENTER
from tidehall.term.screens.flut import picture, words
from tidehall.term.screens.flut.picture import Playground

_BUCKET = re.compile(r"(\??) ?([a-z]\d\d?)")
# Long enough to show a word for what it is, where a shorter limit would cut it to a name.
_LONGEST_TYPED = 12
_WAVE_SECONDS = 0.22
_WAVES_SHOWN = 8


class PlayableBoard:
    def __init__(self, call: Call) -> None:
        self.ground = Playground()
        self.flooding = False
        self._call = call
        self._cursor = (0, 0)
        self.pointing = False
        """Whether the caller has moved the cursor."""
        self._column = ""

    @property
    def bucket(self) -> str:
        """The one at the cursor."""
        return f"{COLUMNS[self._cursor[0]]}{self._cursor[1] + 1}"

    def centre_cursor(self, view: FlutView) -> None:
        self.pointing, self._cursor = False, (view.width // 2, view.height // 2)

    def point_at(self, bucket: str) -> None:
        if bucket in self.ground.buckets:
            self._cursor = (COLUMNS.index(bucket[0]), int(bucket[1:]) - 1)

    def mark(self, view: FlutView, *, playable: bool) -> None:
        """Put the cursor and the flood to come on the playground."""
        if self.flooding:
            return
        ground, bucket = self.ground, self.bucket
        ground.cursor = bucket if playable else None
        mark = ("+", picture.ink(ground.buckets[bucket][1] or 0))
        # Someone who has only come to look sees the board as it is.
        previewed = view.floods.get(bucket, {}) if view.legal or self.pointing else {}
        ground.marks = dict.fromkeys(previewed, mark)

    async def choose(self, command: str, view: FlutView | None) -> str | None:
        """The bucket that a command names, or "" if it only looks. None if it is not the board's.

        Enter is left to the screen, where it may mean something else.
        """
        call = self._call
        column, self._column = self._column, (command if command in set(COLUMNS) else "")
        if command in ARROWS and view:
            (x, y), (right, down) = self._cursor, ARROWS[command]
            self.pointing = True
            self._cursor = ((x + right) % view.width, (y + down) % view.height)
            return ""
        if named := _BUCKET.fullmatch(command):
            if named[1]:
                self._tell_flood(view, named[2])
                return ""
            return named[2] if call.line_by_line else await self._ask_name(command, "")
        if view and command == "f":
            return await self._ask_name("", "f")
        if view and command.isdecimal() and not call.line_by_line:
            # A digit means that a name is being typed, whose Enter must not fill at the cursor.
            return await self._ask_name(column + command, "")
        return None

    async def flood(self, view: FlutView, paint: Painter) -> None:
        """The view's last move, wave by wave, until a key is pressed."""
        call, ground, played = self._call, self.ground, view.recent[-1]
        steps = [
            {played.bucket or "": 3},
            *({each.bucket: each.level for each in wave} for wave in view.waves),
        ]
        seconds = _WAVE_SECONDS * min(1, _WAVES_SHOWN / len(steps)) * call.house.settings.bot_pace
        self.flooding = True
        for levels in steps:
            if call.terminal.typed_ahead:
                break
            ground.cursor = None
            ground.buckets |= {name: (level, played.seat) for name, level in levels.items()}
            ground.marks = dict.fromkeys(levels, ("~", picture.ink(played.seat)))
            call.console.show(paint)
            await asyncio.sleep(seconds)
        self.flooding = False
        if call.terminal.typed.text in ("\r", " "):
            # It was pressed to skip the flood, on a board without a cursor.
            call.terminal.forget_repeats_of(ENTER, " ")

    async def _ask_name(self, start: str, column: str) -> str:
        """The cursor follows what is typed. A number alone is in `column`, if there is one."""

        def name_in(text: str) -> str:
            return f"{column * text.strip().isdecimal()}{text.strip()}".lower()

        def point(text: str) -> None:
            self.pointing |= name_in(text) in self.ground.buckets
            self.point_at(name_in(text))

        self._column = ""
        typed = await self._call.console.ask(
            _("Fill which bucket"), limit=_LONGEST_TYPED, kind="code", start=start, on_edit=point
        )
        name = name_in(typed or "")
        if len(name) > len("k11"):
            # The F of "Fine" has opened the question.
            self._call.terminal.typed.end_text()
        return name

    def _tell_flood(self, view: FlutView | None, bucket: str) -> None:
        if not view or bucket not in self.ground.buckets:
            self._call.console.say(_("There is no bucket {bucket}.", bucket=bucket))
            return
        flood = words.flood(view, self.ground, bucket)
        self._call.console.say(flood or _("{bucket} would not flood.", bucket=bucket))
