"""The first screen."""

import asyncio
from dataclasses import dataclass

from tidehall.house.conflux import saved_game
from tidehall.house.games import ledgers, next_turns
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call, GoToTournament
from tidehall.term.display.cells import BOLD, DIM, GOLD, KEY, Text
from tidehall.term.screens import account, alerts, art, game_lists, scores, settings, walls, welcome
from tidehall.term.screens.conflux import phrases
from tidehall.term.screens.conflux import setup as conflux_setup
from tidehall.term.screens.conflux.screen import ConfluxScreen
from tidehall.term.screens.flut import setup as flut_setup
from tidehall.term.screens.flut.screen import FlutScreen
from tidehall.term.screens.players import lists as player_lists
from tidehall.term.screens.today import menu as today_menu
from tidehall.term.screens.today import your_day
from tidehall.term.screens.tournaments import lists as tournament_lists
from tidehall.term.screens.tournaments import screen as tournament_screen

# What a page has for its picture and its lines together.
_ROWS = 20


@dataclass(frozen=True)
class _Entry:
    name: str
    meaning: str
    news: str = ""
    """Stands out in place of the meaning."""


async def main_menu(call: Call) -> None:
    greeted = False
    wanted: GoToTournament | None = None
    while True:
        going, wanted = wanted, None
        try:
            key = "" if going else await _first_screen(call, greeted)
            if key == "q":
                return
            with call.showing_refusals():
                if going:
                    await tournament_screen.show(call, going.tournament_id, going.game_id)
                await _enter(call, key)
        except GoToTournament as elsewhere:
            wanted = elsewhere
        greeted = True


async def _first_screen(call: Call, greeted: bool) -> str:
    """The key that is chosen, or "" if the news on a full screen is out of date."""
    call.alerts_changed.clear()
    entries, club = await _entries(call), await welcome.club(call)
    today = await today_menu.read(call)
    lines: list[Text] = [
        [
            (" " * (0 if call.line_by_line else 8) + key, KEY),
            (f"  {call.terminal.plain(entry.name):15}", BOLD),
            (entry.news or entry.meaning, GOLD if entry.news else DIM),
        ]
        for key, entry in entries.items()
    ]
    title = _("Welcome to {house}, {name}", house=club.name, name=call.account.name)
    greeting, more = welcome.beginning(call, club.welcome)
    keys = dict.fromkeys(entries, "") | {"Q": _("Quit")} | today_menu.keys(today)
    keys |= {"H": _("Read the whole welcome")} if more else {}
    if call.line_by_line:
        lines = [*today_menu.sentences(today), *lines]
        return await call.console.page(title, lines if greeted else [*greeting, *lines], keys)
    picture = _picture(call, greeting, today_menu.rows(call, today), _ROWS - len(lines))
    page = asyncio.create_task(call.console.page(title, lines, keys, picture))
    changed = asyncio.create_task(call.alerts_changed.wait())
    midnight = asyncio.create_task(today_menu.wait_for_next_day(call, today))
    try:
        await asyncio.wait([page, changed, midnight], return_when=asyncio.FIRST_COMPLETED)
        return page.result() if page.done() else ""
    finally:
        for task in (page, changed, midnight):
            task.cancel()


def _picture(call: Call, greeting: list[Text], puzzles: list[Text], room: int) -> list[Text]:
    """The name, the welcome and the day's puzzles, with air and sea if there is room."""
    charset = call.terminal.display.charset
    name, crests = art.name(charset), art.sea(charset)[:1]
    spare = room - len(name) - len(greeting) - len(puzzles)
    above, below = [""] * (spare > 1), [""] * (spare > 2)
    return [*above, *name, *greeting, *below, *(crests if spare else []), *puzzles]


async def _entries(call: Call) -> dict[str, _Entry]:
    turns = await call.house.read(next_turns.of_account, call.account.id)
    due = [turn for turn in turns if turn.due and turn.pace == "daily"]
    waiting = ngettext("your turn at {n} table", "your turn at {n} tables", len(due)) if due else ""
    if not all(turn.table for turn in due):
        waiting = ngettext("your turn in {n} game", "your turn in {n} games", len(due))
    return {
        "F": _Entry(_("Daily Flut!"), _("one filling a day, at the numbered tables"), waiting),
        "L": _Entry(_("Live Flut!"), _("in one sitting, against bots or people")),
        "C": _Entry(_("CONFLUX"), _("match the money, solve the phrase")),
        "P": _Entry(_("Phrases"), _("which phrases CONFLUX hides")),
        "G": _Entry(_("Your games"), _("go on with one"), await _news(call)),
        "O": _Entry(_("Online now"), _("play with whoever is here, or watch")),
        **(await _among_members(call) if call.public else {}),
        "T": _Entry(_("Top ten"), _("CONFLUX's richest reigns")),
        "W": _Entry(_("Wall"), _("what the house is saying")),
        "D": _Entry(_("Display"), _("language, character set, line by line")),
        "A": _Entry(_("Account"), _("password and SSH keys")),
    }


async def _among_members(call: Call) -> dict[str, _Entry]:
    news = await tournament_lists.news(call)
    return {
        "U": _Entry(_("Tournaments"), _("a cup in an evening, a league over a season"), news),
        "R": _Entry(_("Players"), _("who is here, ratings and records")),
    }


async def _news(call: Call) -> str:
    kinds = [alert.kind for alert in await alerts.current(call) if alert.kind != "waiting"]
    challenges = kinds.count("challenge")
    others = len(kinds) - challenges
    said = (
        ngettext("{n} challenge", "{n} challenges", challenges) if challenges else "",
        ngettext("news of {n} game", "news of {n} games", others) if others else "",
    )
    return ", ".join(filter(None, said))


async def _enter(call: Call, key: str) -> None:
    house, own = call.house, call.account
    match key:
        case "1" | "2" | "3" | "4" | "y":
            await your_day.enter(call, key)
        case "f":
            await FlutScreen(call).run(None)
        case "l":
            if game_id := await flut_setup.live(call):
                await FlutScreen(call).run(game_id)
        case "c":
            saved = await house.read(saved_game.find, own)
            resume = saved and await call.console.confirm(
                _("Go on with the saved game?"), harmless=True
            )
            if (
                game_id := saved.id
                if saved and resume
                else await conflux_setup.two_new_players(call)
            ):
                await ConfluxScreen(call).run(game_id)
        case "p":
            await phrases.choose(call)
        case "g":
            await game_lists.own(call)
        case "o":
            await game_lists.online(call)
        case "u":
            await tournament_lists.show(call)
        case "r":
            await player_lists.players(call)
        case "h":
            await welcome.show(call)
        case "t":
            await scores.show(call, "t", ledgers.own(own.id) if own.home else ledgers.LIVE)
        case "w":
            await walls.show(call, None)
        case "d":
            await settings.display(call)
        case "a":
            await account.show(call)
