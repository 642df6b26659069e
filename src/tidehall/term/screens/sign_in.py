"""Signing in or up, for a caller whom the transport has not identified."""

from collections.abc import Sequence

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, names, passwords
from tidehall.house.accounts.credentials import Credential
from tidehall.house.club import invitations, signing_up
from tidehall.house.club import settings as club_settings
from tidehall.house.today import puzzlers
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.canvas import Canvas
from tidehall.term.display.cells import GOLD
from tidehall.term.screens import account, art, settings
from tidehall.term.screens.today import your_day

_PUZZLES = "*"


async def identify(
    call: Call, notes: Sequence[str] = (), suggested: str = "", invitation: str = ""
) -> Credential:
    """`invitation` is a code that the transport has been given already."""
    club = await call.house.read(club_settings.read)
    puzzles_offered = await _puzzles_are_open(call)

    def lines() -> list[str]:
        garbled = _("If this looks garbled, or for another language, type ? as your name.")
        puzzles = [_("To play today’s puzzles first, type * as your name.")] * puzzles_offered
        return [_("Welcome to {house}.", house=club.name), *notes, garbled, *puzzles]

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
        elif name == _PUZZLES and await _puzzles_are_open(call):
            call.puzzler_key = call.puzzler_key or puzzlers.new_key()
            with call.showing_refusals():
                await your_day.show(call)
        elif name:
            with call.showing_refusals():
                if not invitation and await club_settings.by_invitation(call.house):
                    credential, invitation = await _prove(call, name)
                    if credential:
                        return credential
                    if not invitation:
                        continue
                if credential := await _enter(call, name, invitation):
                    return credential


async def _puzzles_are_open(call: Call) -> bool:
    """To a caller without a name. Someone who is really called so must still get in."""
    if await club_settings.by_invitation(call.house):
        return False
    return await call.house.read(accounts.meant_by, _PUZZLES) is None


async def _prove(call: Call, name: str) -> tuple[Credential | None, str]:
    """A member's credential or a newcomer's invitation. Nothing says whether the name is taken."""
    prompt = _("Password, or your invitation's code")
    typed = await call.console.ask(prompt, limit=passwords.LENGTHS[-1], secret=True)
    if not typed:
        return None, ""
    try:
        return await passwords.verified(call.house, name, typed, call.address), ""
    except Refusal:
        if not await call.house.read(invitations.meant_by, typed):
            raise
    return None, (await call.house.read(invitations.check, typed)).code


async def _enter(call: Call, name: str, invitation: str) -> Credential | None:
    known = await call.house.read(accounts.meant_by, name)
    if known is None:
        return await _sign_up(call, name, invitation)
    if known.guest:
        call.console.say(_("That name is taken, by someone who has not set a password."))
        return None
    password = await call.console.ask(_("Password"), limit=passwords.LENGTHS[-1], secret=True)
    if not password:
        return None
    return await passwords.verified(call.house, name, password, call.address)


async def _sign_up(call: Call, name: str, invitation: str) -> Credential | None:
    question = _("Nobody here is called {name}. Sign up?", name=names.clean(name))
    if not await call.console.confirm(question, harmless=True):
        return None
    if not (password := await account.ask_new_password(call)):
        return None
    return await signing_up.with_password(call.house, name, password, call.address, invitation)
