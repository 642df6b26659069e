"""A board's caller on an emulated terminal, without the process that a door would cost."""

import asyncio
import socket
from contextlib import contextmanager

from tests.term.emulator import Emulator
from tidehall.house.accounts import accounts
from tidehall.house.accounts.credentials import Credential
from tidehall.term.call import Call
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import Terminal
from tidehall.term.entrance import Entrance
from tidehall.term.visit import visit

CP437, UTF_8 = Display("cp437"), Display("utf-8")
LINE_BY_LINE = Display("ascii", colour=False, line_by_line=True)


@contextmanager
def calling(club, name="Ada", display=CP437, language="en", **entrance):
    ours, theirs = socket.socketpair()

    async def call_to_its_end():
        loop = asyncio.get_running_loop()
        terminal = Terminal(theirs.sendall, display, behind_board=True)
        loop.add_reader(theirs, lambda: terminal.feed(theirs.recv(4096)))
        call = Call(club.house, terminal, entrance=Entrance(**entrance))
        call.set_language([language])
        try:
            await visit(call, Credential((await club.house.read(accounts.by_name, name)).id))
        finally:
            loop.remove_reader(theirs)
            theirs.shutdown(socket.SHUT_WR)

    async def begin():
        return asyncio.create_task(call_to_its_end())

    async def end(task):
        task.cancel()
        await asyncio.wait([task])

    with ours, theirs:
        visiting = club.run(begin())
        try:
            yield Emulator(ours.fileno(), display.charset, rows=100 if display.line_by_line else 24)
        finally:
            club.run(end(visiting))
