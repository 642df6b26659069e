"""A call from its first screen to its last line."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from tidehall.errors import Refusal
from tidehall.house.accounts.credentials import Credential
from tidehall.house.live.presence import Visitors
from tidehall.i18n.messages import _
from tidehall.term.call import AccountChanged, Call
from tidehall.term.display.terminal import HungUp
from tidehall.term.screens import alerts, lobby, splash
from tidehall.term.screens.one_game import course
from tidehall.term.screens.opening import GameOpener

_log = logging.getLogger(__name__)


async def visit(call: Call, identify: Credential | Callable[[Call], Awaitable[Credential]]) -> None:
    """`identify` asks who the caller is, unless the transport knows it."""
    timekeeper = asyncio.create_task(call.enforce_time_limits())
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
    parting = [last_line, _("Every move is saved. Goodbye!"), _way_back(call)]
    goodbye = call.terminal.plain(" ".join(filter(None, parting)))
    call.terminal.write(
        ("\r\n" if call.line_by_line else "\x1b[0m\x1b[2J\x1b[H") + f"{goodbye}\r\n"
    )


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
