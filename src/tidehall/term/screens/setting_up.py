"""The questions that start a game."""

from tidehall.flut.board import SIZES, Board, Direction
from tidehall.flut.game import PLAYERS, Pace
from tidehall.house import champions, names, rates, seating, tables
from tidehall.house.dealing import ConfluxOptions, FlutOptions, Options
from tidehall.house.seating import Player
from tidehall.levels import LEVELS
from tidehall.term.call import Call
from tidehall.term.screens import phrases
from tidehall.words import _, ngettext


async def at_table(call: Call, table: int) -> str | None:
    """The original's five questions, for the first to sit down. Gives the new game's id."""
    if not (answers := await _five_questions(call, "daily", side=4)):
        return None
    options, seats = answers
    board = Board.empty(options.width, options.height, options.direction, options.borders)
    days = tables.estimated_days(board, seats)
    question = ngettext(
        "That takes about {n} day. Sit down?", "That takes about {n} days. Sit down?", days
    )
    if not await call.console.confirm(question, default=True):
        return None
    return await _open(call, options, [Player("person"), *[Player("open")] * (seats - 1)], table)


async def live_flut(call: Call) -> str | None:
    kind = await _opponents(call)
    if not kind or not (answers := await _five_questions(call, "live", side=5)):
        return None
    options, seats = answers
    players = await _players(call, kind, seats)
    return await _open(call, options, players) if players else None


async def conflux(call: Call) -> str | None:
    """Two New Players."""
    kind = await _opponents(call)
    saved = await call.house.read(champions.saved_games, call.account) if kind in ("b", "k") else []
    if saved and not await call.console.confirm(
        _("That ends the saved game and any reign. Go on?")
    ):
        return None
    players = await _players(call, kind, 2) if kind else None
    options = ConfluxOptions(call.preferences.solve_seconds, await phrases.chosen(call))
    return await _open(call, options, players) if players else None


async def challenger(call: Call, champion_is_a_bot: bool) -> Player | None:
    who = call.account.name if champion_is_a_bot else _("a bot")
    name = await call.console.ask(
        _("The challenger's name (Enter: {who})", who=who), limit=names.MAX_LENGTH
    )
    if name is None:
        return None
    if name.strip() or champion_is_a_bot:
        return Player("person", name.strip() or None)
    return await bot(call)


async def bot(call: Call) -> Player | None:
    """A bot of the level that the caller chooses."""
    number = await call.console.number(
        _("Level, from beginner to master"),
        range(1, len(LEVELS) + 1),
        LEVELS.index(call.preferences.level) + 1,
    )
    if not number:
        return None
    await call.prefer(level=LEVELS[number - 1])
    return Player("bot", level=call.preferences.level)


async def _opponents(call: Call) -> str | None:
    return await call.console.letter(_("Against (b=bots, k=at this keyboard, o=online)"), "bko")


async def _players(call: Call, kind: str, seats: int) -> list[Player] | None:
    if kind != "k":
        other = await bot(call) if kind == "b" else Player("open")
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
            call.console.remark(_("Two players cannot have the same name."))
        named.setdefault(names.key(name), Player("person", name))
    return list(named.values())


async def _five_questions(call: Call, pace: Pace, side: int) -> tuple[FlutOptions, int] | None:
    ask = call.console
    if (
        (width := await ask.number(_("X-size"), SIZES, side))
        and (height := await ask.number(_("Y-size"), SIZES, side))
        and (direction := await ask.letter(_("Direction (n=normal, x=diagonal)"), "nx"))
        and (borders := await ask.letter(_("Borders (y=yes, n=no)"), _("yn")))
        and (seats := await ask.number(_("Players"), PLAYERS, 2))
    ):
        flooding: Direction = "normal" if direction == "n" else "diagonal"
        return FlutOptions(width, height, flooding, borders == _("yn")[0], pace), seats
    return None


async def _open(
    call: Call, options: Options, players: list[Player], table: int | None = None
) -> str:
    call.house.rates.spend(rates.NEW_GAMES, call.account.id)
    return (await call.act(seating.open_game, options, players, table=table)).id
