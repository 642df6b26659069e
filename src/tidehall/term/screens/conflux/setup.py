"""The questions that start a game of CONFLUX."""

from tidehall.house.accounts import names
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.games.players import Player
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens import challenging, ladder, new_game
from tidehall.term.screens.conflux import phrases


async def two_new_players(call: Call) -> str | None:
    kind = await new_game.ask_opponents(call)
    if kind == "c":
        return await challenge(call)
    players = await new_game.ask_players(call, ConfluxOptions.kind, kind, 2) if kind else None
    return await new_game.open_game(call, await own_options(call), players) if players else None


async def challenge(call: Call, opponent: str | None = None) -> str | None:
    options = await own_options(call)
    return await challenging.send(call, options, 2, opponent, may_be_rated=not options.phrases.pack)


async def own_options(call: Call) -> ConfluxOptions:
    return ConfluxOptions(call.preferences.solve_seconds, await phrases.chosen(call))


def for_strangers(call: Call) -> ConfluxOptions:
    return ConfluxOptions(call.preferences.solve_seconds, phrases.built_in_choice(call))


async def challenger(call: Call, champion_is_a_bot: bool) -> Player | None:
    who = call.account.name if champion_is_a_bot else _("a bot")
    name = await call.console.ask(
        _("The challenger's name (Enter: {who})", who=who), limit=names.MAX_LENGTH, has_default=True
    )
    if name is None:
        return None
    if name.strip() or champion_is_a_bot:
        return Player("person", name.strip() or None)
    return await ladder.ask_bot(call, ConfluxOptions.kind)
