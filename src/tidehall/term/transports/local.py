"""`tidehall play`: the text screen in this terminal, for the home account."""

import asyncio
import os
import signal
from contextlib import suppress

from tidehall.house.accounts import accounts, preferences
from tidehall.house.accounts.credentials import Credential
from tidehall.house.clocks import pulse, sweeper
from tidehall.house.house import House
from tidehall.term.call import Call
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import Terminal
from tidehall.term.transports.streams import ByteStream, raw_mode
from tidehall.term.visit import visit


async def play(house: House, display: Display, language: str | None = None) -> None:
    account = await house.write(accounts.home)
    line = ByteStream()
    terminal = Terminal(line.send, display)

    call = Call(house, terminal)
    await call.change_preferences(language=language)

    def measure() -> None:
        with suppress(OSError):
            terminal.resize(*os.get_terminal_size(1))

    measure()
    if hasattr(signal, "SIGWINCH"):
        asyncio.get_running_loop().add_signal_handler(signal.SIGWINCH, measure)
    # The alternate screen keeps the shell's scrollback. Line by line, the scrollback is the game.
    lines = display.line_by_line or (await house.read(preferences.of_account, account)).line_by_line
    enter, leave = ("", "") if lines else ("\x1b[?1049h", "\x1b[0m\x1b[?1049l")
    with raw_mode(), line.attached(terminal, terminal.feed):
        terminal.write(enter)
        try:
            async with pulse.at_terminal(house, account.id), sweeper.sweeping(house):
                await visit(call, Credential(account.id))
        finally:
            terminal.write(leave)
