"""The computer's five opponents: choosing one, and the record and the offer after a game."""

from collections.abc import Sequence
from functools import partial

from tidehall.bots.levels import LEVELS, Level
from tidehall.house.games.players import Player
from tidehall.house.kinds import View
from tidehall.house.ladder import opponents, play_again, records
from tidehall.house.ladder.opponents import AfterGame, LadderOpponent
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.canvas import WIDTH, Canvas
from tidehall.term.display.cells import BAR, BOLD, DIM, GOLD, KEY, PLAIN
from tidehall.term.display.consoles import Keys
from tidehall.term.screens import asking

_FACES: dict[Level, str] = {
    "beginner": "=(:)))>",
    "easy": "><(((o>",
    "medium": "=(o.o)=",
    "hard": "~~_/|_~",
    "master": "}{(oo)}{",
}


async def ask_bot(call: Call, game: str) -> Player | None:
    """Show the ladder, and give a bot of the level that the caller chooses."""
    ladder = await call.house.read(opponents.of_game, call.account.id, game)
    if call.line_by_line:
        for place, each in enumerate(ladder, 1):
            call.console.say(f"{place} {titled(each)}: {_standing(each)}.")
    call.console.show(partial(_paint_ladder, ladder=ladder, game=game))
    # Where a level does not run, nor do those above it.
    top = sum(each.available for each in ladder)
    usual = min(LEVELS.index(call.preferences.level) + 1, top)
    number = await call.console.number(_("Level"), range(1, top + 1), usual)
    if not number:
        return None
    await call.change_preferences(level=LEVELS[number - 1])
    return Player("bot", level=call.preferences.level)


def applies(view: View) -> bool:
    """Whether one player sits with bots that are all of one level."""
    levels = [player.bot for player in view.players if player.bot in LEVELS]
    return len(levels) == len(view.players) - 1 and len(set(levels)) == 1


async def after(call: Call, view: View) -> AfterGame:
    if not (view.over and applies(view)):
        return AfterGame()
    return await call.house.read(opponents.after, call.account.id, view.id)


def offered(after: AfterGame) -> LadderOpponent | None:
    return after.harder or after.easier


def keys(after: AfterGame) -> Keys:
    other = offered(after)
    offer = {"Y": _("Play {name}", name=titled(other))} if other else {}
    return offer | {"M": _("Play again")}


def paint_record(canvas: Canvas, x: int, y: int, width: int, after: AfterGame) -> int:
    """Returns the row below it."""
    if not (opponent := after.opponent):
        return y
    canvas.put(x, y, [(f"{_FACES[opponent.level]} ", GOLD), (titled(opponent), BOLD)], width)
    y = canvas.wrap(x, y + 1, [(_("You: {record}", record=_record(opponent)), PLAIN)], width, 2)
    if after.beat_the_top:
        y = canvas.wrap(x, y, [(_("You have beaten the best!"), GOLD)], width, 1)
    return y


def tell(call: Call, after: AfterGame) -> None:
    """The same when going line by line."""
    if not (opponent := after.opponent):
        return
    record = _record(opponent)
    call.console.say(_("Your record against {name}: {record}.", name=opponent.name, record=record))
    if after.beat_the_top:
        call.console.say(_("You have beaten the best!"))
    if other := offered(after):
        call.console.say(_("Type Y to play {name}.", name=titled(other)))


async def play_next(call: Call, game_id: str, other: LadderOpponent | None) -> str | None:
    """Start the game that follows, against the same level or another. Gives its id."""
    level = other.level if other else None
    # The only reign that this can end in this game is that of the bot which is left behind.
    following = await asking.act_ending(call, [game_id], play_again.start, game_id, level)
    if following and level and records.level_faced(following.seats) == level:
        await call.change_preferences(level=level)
    return following.id if following else None


def _paint_ladder(canvas: Canvas, ladder: Sequence[LadderOpponent], game: str) -> None:
    canvas.put(0, 0, [(f" {_('The ladder'):{WIDTH}}", BAR)])
    for place, each in enumerate(ladder):
        y = 2 + 4 * place
        canvas.put(3, y, [(f"{place + 1}  ", KEY), (f"{_FACES[each.level]:10}", GOLD)])
        canvas.put(16, y, [(titled(each), BOLD if each.available else DIM)])
        canvas.put(16, y + 1, [(_manners()[game][each.level], DIM)])
        canvas.put(16, y + 2, [(_standing(each), GOLD if each.wins else PLAIN)])


def titled(opponent: LadderOpponent) -> str:
    levels = _("Beginner"), _("Easy"), _("Medium"), _("Hard"), _("Master")
    return f"{opponent.name} ({levels[LEVELS.index(opponent.level)]})"


def _record(opponent: LadderOpponent) -> str:
    wins, draws, losses = opponent.wins, opponent.draws, opponent.losses
    parts = (
        ngettext("{n} win", "{n} wins", wins),
        ngettext("{n} draw", "{n} draws", draws) if draws else "",
        ngettext("{n} loss", "{n} losses", losses),
    )
    return ", ".join(filter(None, parts))


def _standing(opponent: LadderOpponent) -> str:
    if not opponent.available:
        return _("Does not run here")
    if opponent.wins:
        return f"{_('Beaten')}: {_record(opponent)}"
    return _record(opponent) if opponent.draws or opponent.losses else _("Not played yet")


def _manners() -> dict[str, dict[Level, str]]:
    return {
        "flut": {
            "beginner": _("Plays next to the others, and never thinks ahead."),
            "easy": _("Takes what is there, but misses a threat now and then."),
            "medium": _("Thinks of your best reply, but overlooks far buckets."),
            "hard": _("Picks strong places, but does not look far ahead."),
            "master": _("Looks many moves ahead, and plays endings perfectly."),
        },
        "conflux": {
            "beginner": _("Forgets a square after a turn or two."),
            "easy": _("Remembers a few turns, and is sometimes one square off."),
            "medium": _("Remembers about four turns."),
            "hard": _("Remembers about seven turns, and solves early."),
            "master": _("Never forgets, and needs only half the letters."),
        },
    }
