"""The first screen."""

from collections.abc import Sequence

from tidehall.house.conflux import saved_game
from tidehall.house.games import ledgers, next_turns
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call, GoToTournament
from tidehall.term.display.cells import Text
from tidehall.term.screens import (
    account,
    art,
    game_lists,
    menus,
    scores,
    settings,
    splash,
    sysop_screens,
    walls,
    welcome,
)
from tidehall.term.screens.conflux import phrases
from tidehall.term.screens.conflux import setup as conflux_setup
from tidehall.term.screens.conflux.screen import ConfluxScreen
from tidehall.term.screens.flut import setup as flut_setup
from tidehall.term.screens.flut.screen import FlutScreen
from tidehall.term.screens.menus import Entry
from tidehall.term.screens.players import lists as player_lists
from tidehall.term.screens.today import menu as today_menu
from tidehall.term.screens.today import your_day
from tidehall.term.screens.tournaments import lists as tournament_lists
from tidehall.term.screens.tournaments import screen as tournament_screen

# What a page has for its picture and its lines together.
_ROWS = 20


async def main_menu(call: Call, way_back: str = "") -> None:
    """`way_back` labels Q, if that does not end the call."""
    greeted = False
    wanted: GoToTournament | None = None
    while True:
        going, wanted = wanted, None
        try:
            key = "" if going else await _first_screen(call, greeted, way_back)
            if key == "q":
                return
            with call.showing_refusals():
                if going:
                    await tournament_screen.show(call, going.tournament_id, going.game_id)
                await _enter(call, key)
        except GoToTournament as elsewhere:
            wanted = elsewhere
        greeted = True


async def _first_screen(call: Call, greeted: bool, way_back: str) -> str:
    """The key that is chosen, or "" if the news on a full screen is out of date."""
    call.alerts_changed.clear()
    entries, club = await _entries(call), await welcome.club(call)
    today, logo = await today_menu.read(call), await sysop_screens.picture(call, "logo")
    lines, puzzles = menus.lines(call, entries), today_menu.rows(call, today)
    title = _("Welcome to {house}, {name}", house=club.name, name=call.account.name)
    room = _ROWS - len(lines) - len(puzzles)
    heading = _heading(call, logo, room)
    greeting, more = welcome.beginning(
        call, club.welcome, _ROWS if call.line_by_line else room - len(heading)
    )
    keys = (
        dict.fromkeys(entries, "")
        | {"Q": way_back or menus.quit_label(call)}
        | today_menu.keys(today)
    )
    keys |= {"H": _("Read the whole welcome")} if more else {}
    if call.line_by_line:
        lines = [*today_menu.sentences(today), *lines]
        opening = [] if greeted else [*heading, *greeting]
        return await call.console.page(title, [*opening, *lines], keys)
    picture = [*_with_air(call, [*heading, *greeting], room), *puzzles]
    return await menus.choose(call, today, title, lines, keys, picture)


def _heading(call: Call, logo: Sequence[Text], room: int) -> list[Text]:
    """The board's name and the logo. The sysop's own may leave no row for the name."""
    board = [welcome.presents(call)] if call.entrance.board else []
    if call.line_by_line:
        return [*board, *logo]
    return [*board, *(logo or art.name(call.terminal.display.charset))][-room:]


def _with_air(call: Call, rows: list[Text], room: int) -> list[Text]:
    """With empty rows and the crests of the sea, as far as there is room."""
    spare, crests = room - len(rows), art.sea(call.terminal.display.charset)[:1]
    return [*[""] * (spare > 1), *rows, *[""] * (spare > 2), *(crests if spare else [])]


async def _entries(call: Call) -> dict[str, Entry]:
    turns = await call.house.read(next_turns.of_account, call.account.id)
    due = [turn for turn in turns if turn.due and turn.pace == "daily"]
    waiting = ngettext("your turn at {n} table", "your turn at {n} tables", len(due)) if due else ""
    if not all(turn.table for turn in due):
        waiting = ngettext("your turn in {n} game", "your turn in {n} games", len(due))
    return {
        "F": Entry(_("Daily Flut!"), _("one filling a day, at the numbered tables"), waiting),
        "L": Entry(_("Live Flut!"), _("in one sitting, against bots or people")),
        "C": Entry(_("CONFLUX"), _("match the money, solve the phrase")),
        "P": Entry(_("Phrases"), _("which phrases CONFLUX hides")),
        "G": Entry(_("Your games"), _("go on with one"), await menus.news_of_games(call)),
        "O": Entry(_("Online now"), _("play with whoever is here, or watch")),
        **(await _among_members(call) if call.public else {}),
        "T": Entry(_("Top ten"), _("CONFLUX's richest reigns")),
        "W": Entry(_("Wall"), _("what the house is saying")),
        "D": Entry(_("Display"), _("language, character set, line by line")),
        "A": Entry(_("Account"), *await account.summary(call)),
    }


async def _among_members(call: Call) -> dict[str, Entry]:
    news = await tournament_lists.news(call)
    return {
        "U": Entry(_("Tournaments"), _("a cup in an evening, a league over a season"), news),
        "R": Entry(_("Players"), _("who is here, ratings and records")),
    }


async def _enter(call: Call, key: str) -> None:
    house, own = call.house, call.account
    if key in ("f", "l", "c"):
        await splash.show_once(call, "conflux" if key == "c" else "flut")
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
