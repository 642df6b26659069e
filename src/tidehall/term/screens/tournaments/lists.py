"""The tournaments that are on, and those that are over."""

from tidehall.house.tournaments import storage, summaries
from tidehall.house.tournaments.summaries import TournamentSummary, Which
from tidehall.i18n.messages import _, day, ngettext
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.cells import BOLD, DIM, GOLD, KEY, Text
from tidehall.term.screens.tournaments import screen, setup, words

# As many as have a key of their own.
_LISTED = 9
_LONGEST_LINK = 200
_ROW_WIDTH = 72


async def show(call: Call) -> None:
    which: Which = "current"
    offset = 0
    while True:
        found = await call.house.read(summaries.listed, call.account, which, offset, _LISTED + 1)
        shown = {str(number): each for number, each in enumerate(found[:_LISTED], 1)}
        lines = [line for key, each in shown.items() for line in _described(call, key, each)]
        title, other, nothing = _("Past tournaments"), {"C": _("Current")}, _("None has ended yet.")
        if which == "current":
            title, other = _("Tournaments"), {"P": _("Past ones")}
            nothing = _("None is on just now. N sets one up: for an evening, or for a season.")
        steps = {"-": _("previous")} if offset else {}
        steps |= {"+": _("next")} if len(found) > _LISTED else {}
        keys = dict.fromkeys(shown, "") | other | {"F": _("Find by code"), "N": _("New")} | steps
        key = await call.console.page(title, lines or [nothing], keys)
        if not key:
            return
        if key in steps:
            offset += _LISTED if key == "+" else -_LISTED
        elif key.upper() in other:
            which, offset = "over" if key == "p" else "current", 0
        else:
            with call.showing_refusals():
                chosen = (
                    shown[key].id
                    if key in shown
                    else await (_find if key == "f" else setup.new)(call)
                )
                if chosen:
                    await screen.show(call, chosen)


async def news(call: Call) -> str:
    """For the first screen."""
    found = await call.house.read(summaries.listed, call.account, "current", 0, _LISTED)
    if games := sum(len(each.you.games) for each in found):
        return ngettext("you have {n} game to play", "you have {n} games to play", games)
    if joined := sum(each.you.state == "playing" for each in found):
        return ngettext("you play in {n} tournament", "you play in {n} tournaments", joined)
    count = sum(each.status == "open" and each.you.may_join for each in found)
    return ngettext("{n} is open to join", "{n} are open to join", count) if count else ""


async def _find(call: Call) -> str | None:
    """One that is not listed is found only this way."""
    typed = await call.console.ask(
        _("Its code of six letters, or its link"), limit=_LONGEST_LINK, kind="code"
    )
    code = (typed or "").strip().rstrip("/").rpartition("/")[2]
    return (await call.house.read(storage.load, code)).id if code else None


def _described(call: Call, key: str, tournament: TournamentSummary) -> list[Text]:
    you, own = tournament.you, ""
    if tournament.status == "over":
        own = (
            _("Winner: {names}", names=", ".join(tournament.winners)) if tournament.winners else ""
        )
    elif you.games:
        own = _("your game is on")
    elif you.state == "playing":
        own = _("you have joined")
    elif you.directs:
        own = _("you direct it")
    ended = None if tournament.called_off else tournament.ended_at
    facts = (
        day(call.local_time(ended)) if ended else words.stage(tournament),
        words.kind(tournament),
        ngettext("{n} player", "{n} players", tournament.players),
    )
    name, rest = tournament.name, f"{'. '.join(facts)}."
    if not call.line_by_line:
        # Each takes two rows, so that nine fit on the screen.
        charset = call.terminal.display.charset
        own = cells.shortened(own, _ROW_WIDTH // 2, charset)
        name = cells.shortened(name, _ROW_WIDTH - len(cells.row(f"  {own}", charset)), charset)
        rest = cells.shortened(rest, _ROW_WIDTH, charset)
    return [[(key, KEY), (f"  {name}", BOLD), (f"  {own}", GOLD)], [(f"   {rest}", DIM)]]
