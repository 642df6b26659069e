"""Signing in or up, for a caller whom the transport has not identified."""

from collections.abc import Sequence

from tidehall.house.accounts import accounts, names, passwords
from tidehall.house.accounts.credentials import Credential
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.canvas import Canvas
from tidehall.term.display.cells import GOLD
from tidehall.term.screens import art, settings


async def identify(call: Call, notes: Sequence[str] = (), suggested: str = "") -> Credential:
    def lines() -> list[str]:
        garbled = _("If this looks garbled, or for another language, type ? as your name.")
        return [_("Welcome to Tidehall."), *notes, garbled]

    def paint(canvas: Canvas) -> None:
        for y, row in enumerate(art.title(canvas.charset), 2):
            canvas.centre(y, row)
        for y, line in enumerate(lines()):
            canvas.centre(12 + 2 * y, [(line, GOLD if line in notes else "")])

    for line in lines() if call.line_by_line else ():
        call.console.say(line)
    while True:
        prompt = _("Your name, old or new") + (f" (Enter: {suggested})" if suggested else "")
        call.console.show(paint)
        typed = await call.console.ask(prompt, limit=names.MAX_LENGTH)
        name = "" if typed is None else typed.strip() or suggested
        if name == "?":
            await settings.display(call)
        elif name:
            with call.showing_refusals():
                known = await call.house.read(accounts.meant_by, name)
                if known and known.guest:
                    call.console.say(
                        _("That name is taken, by someone who has not set a password.")
                    )
                elif credential := await (_sign_in if known else _sign_up)(call, name):
                    return credential


async def _sign_in(call: Call, name: str) -> Credential | None:
    password = await call.console.ask(_("Password"), limit=passwords.LENGTHS[-1], secret=True)
    if not password:
        return None
    return await passwords.verified(call.house, name, password, call.address)


async def _sign_up(call: Call, name: str) -> Credential | None:
    question = _("Nobody here is called {name}. Sign up?", name=names.clean(name))
    if not await call.console.confirm(question, harmless=True):
        return None
    password = await settings.ask_new_password(call)
    return await passwords.sign_up(call.house, name, password, call.address) if password else None
