"""A call from its first screen to its last line."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from tidehall.errors import Refusal
from tidehall.house.accounts.credentials import Credential
from tidehall.house.live.presence import Visitors
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.terminal import HungUp
from tidehall.term.screens import alerts, lobby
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
    goodbye = call.terminal.plain(f"{last_line} {_('Every move is saved. Goodbye!')}".strip())
    call.terminal.write(
        ("\r\n" if call.line_by_line else "\x1b[0m\x1b[2J\x1b[H") + f"{goodbye}\r\n"
    )


async def _signed_in(call: Call) -> None:
    call.games = GameOpener(call)
    telling = asyncio.create_task(alerts.keep_telling(call))
    guarding = asyncio.create_task(call.hang_up_when_signed_out())
    try:
        with call.house.parts[Visitors].connected(call.account.id):
            await lobby.main_menu(call)
    finally:
        telling.cancel()
        guarding.cancel()
