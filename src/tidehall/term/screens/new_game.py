"""The questions that the set-up of both games asks."""

from tidehall.house.accounts import names
from tidehall.house.games import creating
from tidehall.house.games.kind import Options
from tidehall.house.games.players import Player
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens import asking, ladder


async def ask_opponents(call: Call) -> str | None:
    if not call.public:
        return await call.console.letter(_("Against (b=bots, k=at this keyboard, o=online)"), "bko")
    call.console.say(_("With c you choose the players, the clock, and rated or casual."))
    question = _("Against (b=bots, k=at this keyboard, o=online, c=challenge)")
    return await call.console.letter(question, "bkoc")


async def ask_players(call: Call, game: str, kind: str, seats: int) -> list[Player] | None:
    if kind != "k":
        other = await ladder.ask_bot(call, game) if kind == "b" else Player("open")
        return [Player("person"), *[other] * (seats - 1)] if other else None
    named: dict[str, Player] = {}
    while len(named) < seats:
        stand_in = _("Player {number}", number=len(named) + 1)
        typed = await call.console.ask(
            _("{player}'s name", player=stand_in), limit=names.MAX_LENGTH
        )
        if typed is None:
            return None
        name = typed.strip() or stand_in
        if names.key(name) in named:
            call.console.say_briefly(_("Two players cannot have the same name."))
        named.setdefault(names.key(name), Player("person", name))
    return list(named.values())


async def open_game(
    call: Call, options: Options, players: list[Player], table: int | None = None
) -> str | None:
    game = await asking.act(call, creating.open_game, options, players, table=table)
    return game.id if game else None
