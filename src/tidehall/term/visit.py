"""A call from its first screen to its last line."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from tidehall.errors import Refusal
from tidehall.house.accounts.credentials import Credential
from tidehall.house.live.presence import Visitors
from tidehall.i18n.messages import _
from tidehall.term import time_limits
from tidehall.term.call import AccountChanged, Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.terminal import HungUp
from tidehall.term.screens import alerts, lobby, splash
from tidehall.term.screens.one_game import course
from tidehall.term.screens.opening import GameOpener

_log = logging.getLogger(__name__)

_LINGER_SECONDS = 5


async def visit(call: Call, identify: Credential | Callable[[Call], Awaitable[Credential]]) -> str:
    """`identify` asks who the caller is, unless the transport knows it.

    Gives the reason why the call ended, or "" if the caller has left.
    """
    timekeeper = asyncio.create_task(time_limits.enforce(call))
    last_line = ""
    try:
        await call.sign_in(identify if isinstance(identify, Credential) else await identify(call))
        await _signed_in(call)
    except HungUp as hung_up:
        last_line = "".join(hung_up.args)
    except Refusal as refusal:
        last_line = call.sentence(refusal)
    except Exception:
        _log.exception("a call ended in an error")
        last_line = _("Something went wrong.")
    finally:
        timekeeper.cancel()
        call.terminal.leave_full_screen()
    await _say_goodbye(call, last_line)
    return last_line


async def _say_goodbye(call: Call, last_line: str) -> None:
    """A BBS clears the screen as soon as the call ends, so a reason is held up for a while."""
    terminal = call.terminal
    lingers = last_line and terminal.behind_board and not terminal.line_closed
    parting = [last_line, _("Every move is saved. Goodbye!"), _way_back(call)]
    goodbye = cells.plain_lines(" ".join(filter(None, parting)), WIDTH, terminal.display.charset)
    terminal.write("\r\n" * call.line_by_line + goodbye)
    if lingers:
        terminal.write(terminal.plain(_("Press a key.")) + "\r\n")
        await terminal.linger(_LINGER_SECONDS)


def _way_back(call: Call) -> str:
    if call.entrance.board:
        return _("Back to {board}...", board=call.entrance.board)
    return _("Back to the BBS...") if call.terminal.behind_board else ""


async def _signed_in(call: Call) -> None:
    while True:
        try:
            return await _with_one_account(call)
        except AccountChanged:
            await call.follow_account()
            call.console.say(_("You are linked, and play as {name}.", name=call.account.name))


async def _with_one_account(call: Call) -> None:
    call.games = GameOpener(call)
    guarding = asyncio.create_task(call.hang_up_when_signed_out())
    try:
        # Alerts begin afterwards, since the key that ends this screen would clear them away.
        await splash.opening(call)
        await _in_the_house(call)
        await splash.goodbye(call)
    finally:
        guarding.cancel()


async def _in_the_house(call: Call) -> None:
    telling, game = asyncio.create_task(alerts.keep_telling(call)), call.entrance.game
    try:
        with call.house.parts[Visitors].connected(call.account.id):
            await (course.run(call, game) if game else lobby.main_menu(call))
    finally:
        telling.cancel()
