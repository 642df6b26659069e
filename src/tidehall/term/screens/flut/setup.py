"""The questions that start a game of Flut!."""

from tidehall.flut.board import SIZES, Board, Direction
from tidehall.flut.game import PLAYERS, Pace
from tidehall.house.flut import daily_tables
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games.players import Player
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.screens import challenging, new_game


async def at_table(call: Call, table: int) -> str | None:
    """The original's five questions, for the first to sit down. Gives the new game's id."""
    if not (answers := await ask_options(call, "daily")):
        return None
    options, seats = answers
    if not await agrees_to_sit_down(call, options, seats):
        return None
    return await new_game.open_game(
        call, options, [Player("person"), *[Player("open")] * (seats - 1)], table
    )


async def challenge(
    call: Call, pace: Pace, opponent: str | None = None, table: int | None = None
) -> str | None:
    """A daily one takes the lowest free table, unless one is given."""
    if not (answers := await ask_options(call, pace)):
        return None
    options, seats = answers
    if pace == "daily" and not await agrees_to_sit_down(call, options, seats):
        return None
    return await challenging.send(call, options, seats, opponent, table=table)


async def agrees_to_sit_down(call: Call, options: FlutOptions, seats: int) -> bool:
    board = Board.empty(options.width, options.height, options.direction, options.borders)
    days = daily_tables.estimated_days(board, seats)
    question = ngettext(
        "That takes about {n} day. Sit down?", "That takes about {n} days. Sit down?", days
    )
    return await call.console.confirm(question)


async def live(call: Call) -> str | None:
    kind = await new_game.ask_opponents(call)
    if kind == "c":
        return await challenge(call, "live")
    if not kind or not (answers := await ask_options(call, "live")):
        return None
    options, seats = answers
    players = await new_game.ask_players(call, options.kind, kind, seats)
    return await new_game.open_game(call, options, players) if players else None


async def ask_options(
    call: Call, pace: Pace, seats_prompt: str = ""
) -> tuple[FlutOptions, int] | None:
    ask, side = call.console, 4 if pace == "daily" else 5
    if (
        (width := await ask.number(_("X-size"), SIZES, side))
        and (height := await ask.number(_("Y-size"), SIZES, side))
        and (direction := await ask.letter(_("Direction (n=normal, x=diagonal)"), "nx"))
        and (borders := await ask.letter(_("Borders (y=yes, n=no)"), _("yn")))
        and (seats := await ask.number(seats_prompt or _("Players"), PLAYERS, 2))
    ):
        flooding: Direction = "normal" if direction == "n" else "diagonal"
        return FlutOptions(width, height, flooding, borders == _("yn")[0], pace), seats
    return None
