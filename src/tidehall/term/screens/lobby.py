"""The first screen, and the lists of games that lead on from it."""

from collections.abc import Sequence

from tidehall.house import kinds
from tidehall.house.conflux import saved_game
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.flut.state import is_flut
from tidehall.house.games import ledgers, lists, next_turns, seeking
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.kind import Options
from tidehall.house.ids import AccountId
from tidehall.house.kinds import View
from tidehall.house.notices import alerts
from tidehall.house.transaction import Transaction
from tidehall.i18n.catalogues import own_name
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, GOLD, KEY, PLAIN, Text
from tidehall.term.display.consoles import Keys
from tidehall.term.screens import art, asking, feed, scores, settings, walls
from tidehall.term.screens.conflux import phrases
from tidehall.term.screens.conflux import setup as conflux_setup
from tidehall.term.screens.conflux.screen import ConfluxScreen
from tidehall.term.screens.flut import setup as flut_setup
from tidehall.term.screens.flut.screen import FlutScreen

_LISTED = 9


async def main_menu(call: Call) -> None:
    while True:
        turns = await call.house.read(next_turns.of_account, call.account.id)
        due = sum(turn.due for turn in turns if turn.table)
        waiting = ngettext("your turn at {n} table", "your turn at {n} tables", due)
        alerted = await call.house.read(alerts.of_account, call.account.id)
        news = sum(alert.kind != "waiting" for alert in alerted)
        entries = {
            "F": (
                _("Daily Flut!"),
                waiting if due else _("one filling a day, at the numbered tables"),
            ),
            "L": (_("Live Flut!"), _("in one sitting, against bots or people")),
            "C": (_("CONFLUX"), _("match the money, solve the phrase")),
            "P": (_("Puzzles"), _("which phrases CONFLUX hides")),
            "G": (
                _("Your games"),
                ngettext("news of {n} game", "news of {n} games", news)
                if news
                else _("go on with one"),
            ),
            "O": (_("Online now"), _("play with whoever is here, or watch")),
            "T": (_("Top ten"), _("CONFLUX's richest reigns")),
            "W": (_("Wall"), _("what the house is saying")),
            "D": (_("Display"), _("language, character set, line by line")),
            "A": (_("Account"), _("password and SSH keys")),
        }
        lines: list[Text] = [
            [
                (" " * (0 if call.line_by_line else 8) + key, KEY),
                (f"  {call.terminal.plain(name):15}", BOLD),
                (meaning, GOLD if {"F": due, "G": news}.get(key) else DIM),
            ]
            for key, (name, meaning) in entries.items()
        ]
        title = _("Welcome to Tidehall, {name}", name=call.account.name)
        picture = art.title(call.terminal.display.charset)
        key = await call.console.page(
            title, lines, {**dict.fromkeys(entries, ""), "Q": _("Quit")}, picture
        )
        if key == "q":
            return
        with call.showing_refusals():
            await _enter(call, key)


async def _enter(call: Call, key: str) -> None:
    house, account = call.house, call.account
    match key:
        case "f":
            await FlutScreen(call).run(None)
        case "l":
            if game_id := await flut_setup.live(call):
                await FlutScreen(call).run(game_id)
        case "c":
            saved = await house.read(saved_game.find, account)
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
            await _choose(call, _("Your games"), await house.read(_own_games, account.id))
        case "o":
            waiting = await house.read(lists.lobby, "waiting", 0, _LISTED)
            running = await house.read(lists.lobby, "running", 0, _LISTED - len(waiting))
            ways = {"F": _("Play Flut! online"), "C": _("Play CONFLUX online")}
            if chosen := await _choose(call, _("Online now"), [*waiting, *running], ways):
                await _play_online(call, chosen)
        case "t":
            await scores.show(call, "t", ledgers.own(account.id) if account.home else ledgers.LIVE)
        case "w":
            await walls.show(call, None)
        case "d":
            await settings.display(call)
        case "a":
            await settings.account(call)


def _own_games(tx: Transaction, account_id: AccountId) -> list[HostedGame]:
    """Those with an alert come first, so also a rematch on offer and a game that has ended."""
    alerted = lists.readable(tx, (each.game_id for each in alerts.of_account(tx, account_id)))
    found = {game.id: game for game in (*alerted, *lists.open_games(tx, account_id, 0, _LISTED))}
    return list(found.values())[:_LISTED]


async def _choose(
    call: Call, title: str, games: Sequence[HostedGame], other_keys: Keys | None = None
) -> str:
    """Open the game that the caller picks, or else return which of the other keys they chose."""
    shown = {str(number): game for number, game in enumerate(games, 1)}
    lines: list[Text] = [
        [(key, KEY), *_described(kinds.view(game, call.account.id, call.house.now()))]
        for key, game in shown.items()
    ]
    others: list[Text] = [
        [(key, KEY), (f"  {way}", BOLD)] for key, way in (other_keys or {}).items()
    ]
    lines = [*others, "", *lines] if others and lines else others or lines
    keys = dict.fromkeys([*shown, *(other_keys or ())], "")
    key = await call.console.page(title, lines or [_("There are none just now.")], keys)
    if key not in shown:
        return key
    await _open(call, shown[key])
    return ""


async def _play_online(call: Call, key: str) -> None:
    options: Options = FlutOptions() if key == "f" else conflux_setup.for_strangers(call)
    if game := await asking.act(call, seeking.seek, options):
        await _open(call, game)


async def _open(call: Call, game: HostedGame) -> None:
    await (FlutScreen if is_flut(game) else ConfluxScreen)(call).run(game.id)


def _state(view: View) -> str:
    if feed.acting_seat(view) is not None:
        return _("your turn")
    if view.joinable:
        return _("a rematch") if view.by_name else _("a seat is free")
    return _("has ended") if view.status in ("over", "discarded") else ""


def _described(view: View) -> list[tuple[str, str]]:
    game = "CONFLUX" if view.game == "conflux" else f"Flut! {view.width}x{view.height}"
    place = _("table {number:02}", number=view.table) if view.table else ""
    if view.game == "flut" and view.pace == "daily":
        place = place or _("daily")
    elif not view.local and feed.own_seats(view):
        place = _("online")
    if view.game == "conflux":
        place = _("own pack") if view.pack else own_name(view.language)
    names = ", ".join(feed.name_of(view, n) for n, player in enumerate(view.players) if player.name)
    return [
        (f"  {game:12}", BOLD),
        (f"{place:10}", DIM),
        (f"{_state(view):16}", GOLD),
        (names, PLAIN),
    ]
