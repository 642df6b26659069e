"""Linking a board's user to an account: typing a code, and getting one."""

from datetime import timedelta

from tidehall.house import linking_by_code
from tidehall.house.bbs import codes
from tidehall.house.bbs.codes import CallerCode
from tidehall.house.linking_by_code import Offer
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH, Canvas
from tidehall.term.display.cells import BAR, BOLD, GOLD, Text

_LONGEST_ANSWER = 20


async def show_code(call: Call, made: CallerCode) -> None:
    minutes = codes.LIFETIME // timedelta(minutes=1)
    lines: list[Text] = [
        [(" " * (0 if call.line_by_line else 8) + made.code, GOLD)],
        "",
        _("In Tidehall on the BBS, choose Account and then Link, and type this code."),
        _("It works once, for {minutes} minutes.", minutes=minutes),
        "",
        _trust(call.account.name),
    ]
    await call.console.page(_("Your code"), lines)


async def type_code(call: Call, *, browser: bool) -> None:
    """If the caller is linked, this leaves all screens for the first one of their new account."""
    in_browser = _("In the browser, open your account's page and choose Link a BBS.")
    elsewhere = _("On the text screen, press A and then C as your other account.")
    lines: list[Text] = [_("Your other account gives you a code."), ""]
    _explain(call, [*lines, *[in_browser] * browser, elsewhere])
    while typed := await call.console.ask(_("The code"), limit=_LONGEST_ANSWER, kind="code"):
        with call.showing_refusals():
            offer = await linking_by_code.offer(call.house, call.credential, typed)
            if await _agrees(call, offer, browser=browser):
                await call.change_account(linking_by_code.link, typed, offer)
            return


async def _agrees(call: Call, offer: Offer, *, browser: bool) -> bool:
    lines: list[Text] = [
        [(_("From now on, you would play here as {name}.", name=offer.name), BOLD)],
        _trust(offer.name),
        "",
        *_what_stays(call.account.name, offer),
    ]
    if offer.fate == "closed" and browser:
        lines += ["", _("To keep it, say no and set a password for it first.")]
    _explain(call, lines)
    return await call.console.confirm(_("Play as {name}?", name=offer.name))


def _explain(call: Call, lines: list[Text]) -> None:
    """A page that stays behind the next question."""

    def paint(canvas: Canvas) -> None:
        canvas.put(0, 0, [(f" {_('Link')}{' ' * WIDTH}", BAR)])
        rows = (row for line in lines for row in cells.wrapped(line, WIDTH - 4, canvas.charset))
        for y, row in enumerate(rows, 2):
            canvas.put_cells(2, y, row)

    call.console.show(paint)
    if call.line_by_line:
        for line in filter(None, lines):
            call.console.say(
                line if isinstance(line, str) else "".join(text for text, _style in line)
            )


def _trust(name: str) -> str:
    return _("The BBS and its sysop can then play and write as {name}.", name=name)


def _what_stays(name: str, offer: Offer) -> list[Text]:
    if offer.fate == "erased":
        return [_("Nothing was played or written as {name}, so that account is erased.", name=name)]
    games = len(offer.running)
    lines: list[Text] = [_("The scores and games of {name} stay behind.", name=name)]
    if offer.fate == "kept":
        lines.append(_("That account has another way in, which goes on working."))
        warnings = [
            ngettext(
                "In its unfinished game you can no longer move from here.",
                "In its {n} unfinished games you can no longer move from here.",
                games,
            )
            if games
            else "",
            _("Its tournaments cannot be played from here.") if offer.in_tournament else "",
        ]
    else:
        lines.append(_("You cannot get back into that account without an owner's help."))
        warnings = [
            ngettext(
                "Its unfinished game is given up, since you could no longer move.",
                "Its {n} unfinished games are given up, since you could no longer move.",
                games,
            )
            if games
            else "",
            _("It leaves its tournaments, and calls off its own that have not begun.")
            if offer.in_tournament
            else "",
        ]
    return [*lines, *([(each, GOLD)] for each in warnings if each)]
