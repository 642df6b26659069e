"""CONFLUX's title page, for a caller who has no game to go on with."""

from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import is_conflux
from tidehall.house.games import ledgers, lists, seeking
from tidehall.house.games.players import Player
from tidehall.house.ladder import opponents
from tidehall.house.today.summary import Today
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens import (
    art,
    asking,
    game_lists,
    help,
    ladder,
    menus,
    new_game,
    scores,
    welcome,
)
from tidehall.term.screens.conflux import setup
from tidehall.term.screens.menus import Entry
from tidehall.term.screens.one_game import screens
from tidehall.term.screens.today import menu as today_menu
from tidehall.term.screens.today import words, your_day

_NAME_WIDTH = 20
_LOOKED_AT = 20


async def choose_game(call: Call) -> str:
    """The id of the game that the caller has begun. Z and Q raise `Leaving`."""
    while True:
        key = await _page(call)
        if key in (screens.QUIT, screens.MAIN_MENU):
            raise screens.Leaving(key)
        with call.showing_refusals():
            if game_id := await _enter(call, key):
                return game_id


async def _page(call: Call) -> str:
    call.alerts_changed.clear()
    today = await today_menu.read(call)
    entries = await _entries(call, today)
    lines = menus.lines(call, entries, _NAME_WIDTH)
    keys = dict.fromkeys(entries, "") | screens.ways_out(call)
    if call.line_by_line:
        return await call.console.page("CONFLUX", lines, keys)
    charset = call.terminal.display.charset
    motto = _("match the money, solve the phrase")
    name = ["", welcome.presents(call), "", *art.conflux(charset)]
    picture = [*name, "", *art.squares(charset), "", motto]
    return await menus.choose(call, today, screens.greeting(call, "CONFLUX"), lines, keys, picture)


async def _entries(call: Call, today: Today) -> dict[str, Entry]:
    house, level = call.house, call.preferences.level
    bots = await house.read(opponents.of_game, call.account.id, ConfluxOptions.kind)
    bot = next(each for each in bots if each.level == level)
    waiting = any(
        is_conflux(game) and not game.seats_of(call.account.id)
        for game in await house.read(lists.lobby, "waiting", 0, _LOOKED_AT)
    )
    _key, _name, (state, _style) = words.puzzles(today)[-1]
    return {
        "P": Entry(_("Play now"), _("against the computer: {name}", name=ladder.titled(bot))),
        "L": Entry(_("The ladder"), _("choose among five opponents")),
        "O": Entry(
            _("Online"), _("against the next who comes"), _("someone is waiting") if waiting else ""
        ),
        "D": Entry(_("Today’s puzzle"), f"{_('CONFLUX alone')}: {state}"),
        "N": Entry(_("Two New Players"), _("at this keyboard, or a challenge")),
        "G": Entry(_("Your games"), _("go on with one"), await menus.news_of_games(call)),
        "T": Entry(_("Top ten"), _("CONFLUX's richest reigns")),
        "I": Entry(_("Instructions"), _("the rules on one page")),
    }


async def _enter(call: Call, key: str) -> str | None:
    match key:
        case "p":
            return await _against(call, Player("bot", level=call.preferences.level))
        case "l":
            bot = await ladder.ask_bot(call, ConfluxOptions.kind)
            return await _against(call, bot) if bot else None
        case "o":
            game = await asking.act(call, seeking.seek, setup.for_strangers(call))
            return game.id if game else None
        case "n":
            return await setup.two_new_players(call)
        case "d":
            await your_day.enter(call, "2")
        case "g":
            await game_lists.own(call)
        case "t":
            await scores.show(call, "t", ledgers.LIVE)
        case "i":
            await help.conflux(call, call.preferences.solve_seconds)
    return None


async def _against(call: Call, bot: Player) -> str | None:
    return await new_game.open_game(call, await setup.own_options(call), [Player("person"), bot])
