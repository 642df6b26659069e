"""What ends a call: idleness, the time limit and a ban."""

import asyncio
from datetime import timedelta
from queue import SimpleQueue

from tests.serving import PATIENCE
from tests.term.emulator import signed_in
from tests.timers import manual_timers
from tidehall.house.accounts.credentials import Credential
from tidehall.house.admin import moderation
from tidehall.term.call import Call, Limits
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import Terminal
from tidehall.term.visit import visit


def test_an_idle_caller_is_warned_and_then_dropped(club, member, clock):
    with manual_timers(club) as timers, signed_in(club) as caller:
        clock.advance(minutes=29, seconds=30)
        timers.advance(1)
        caller.sees("Still there?")
        clock.advance(minutes=1)
        timers.advance(1)
        assert "idle too long" in caller.to_the_end()


def test_a_call_is_warned_and_ends_when_its_time_is_up(served, clock):
    sent = SimpleQueue()

    async def call_for_five_minutes():
        terminal = Terminal(sent.put, Display("ascii", colour=False, line_by_line=True))
        call = Call(served.house, terminal, limits=Limits(ends=clock.now + timedelta(minutes=5)))
        return asyncio.create_task(visit(call, Credential(served.site.home.id)))

    def read_until(text):
        while text not in (data := sent.get(timeout=PATIENCE)):
            pass
        return data

    with manual_timers(served) as timers:
        visiting = served.run(call_for_five_minutes())
        read_until(b"Q Quit")
        clock.advance(minutes=4)
        timers.advance(1)
        read_until(b"One minute")
        clock.advance(minutes=1)
        timers.advance(1)
        assert read_until(b"Goodbye").endswith(
            b"Your time is up. Every move is saved. Goodbye!\r\n"
        )
        served.run(asyncio.wait([visiting]))


def test_a_ban_reaches_a_caller_who_is_already_in(club, caller):
    club.run(club.house.write(moderation.set_standing, "Ada", "banned"))
    caller.type("wwHello\r")
    assert "banned" in caller.to_the_end()
