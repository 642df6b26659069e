"""The questions that set up a challenge: who gets each seat, the move clock, and the rating."""

from collections.abc import Sequence

from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.club import who_is_here
from tidehall.house.games import challenges, creating
from tidehall.house.games.kind import Options
from tidehall.house.games.players import Player
from tidehall.house.players import finding
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens import asking, ladder

_CLOCKS = {"s": 120, "q": 20, "r": 600}
_BOT = "+"
_NAMES_SUGGESTED = 8


async def send(
    call: Call,
    options: Options,
    seats: int,
    opponent: str | None = None,
    *,
    table: int | None = None,
    may_be_rated: bool = True,
) -> str | None:
    """`opponent` has the second seat without a question. Gives the new game's id."""
    players = [Player("person"), *([Player("invited", opponent)] if opponent else [])]
    while len(players) < seats:
        if not (player := await _ask_seat(call, options.kind, players)):
            return None
        players.append(player)
    bots = sum(player.kind == "bot" for player in players)
    move_seconds, rated = None, True
    if options.pace == "live" and bots < seats - 1:
        question = _("Clock (s=standard 2 min, q=quick 20 s, r=relaxed 10 min)")
        if not (clock := await call.console.letter(question, "".join(_CLOCKS))):
            return None
        move_seconds = _CLOCKS[clock]
    if may_be_rated and not bots:
        if not (answer := await call.console.letter(_("Rated (y=yes, n=no)"), _("yn"))):
            return None
        rated = answer == _("yn")[0]
    game = await asking.act(
        call,
        creating.open_game,
        options,
        players,
        table=table if bots < seats - 1 else None,
        move_seconds=move_seconds,
        rated=rated,
    )
    return game.id if game else None


async def ask_name(call: Call) -> str | None:
    """A player whom the caller may challenge."""
    note = await _here_now(call, ())
    while typed := await call.console.ask(
        _("Keep the seat for"), limit=names.MAX_LENGTH, note=note
    ):
        if name := await _checked(call, typed):
            return name
    return None


async def _ask_seat(call: Call, game: str, earlier: Sequence[Player]) -> Player | None:
    prompt = _("Seat {number}", number=len(earlier) + 1)
    how = _("Type a player's name, or {key} for a bot. Enter alone leaves it open.", key=_BOT)
    note = f"{how} {await _here_now(call, earlier)}".strip()
    while (typed := await call.console.ask(prompt, limit=names.MAX_LENGTH, note=note)) is not None:
        if not typed.strip():
            return Player("open")
        if typed.strip() == _BOT:
            return await ladder.ask_bot(call, game)
        name = await _checked(call, typed)
        if Player("invited", name) in earlier:
            call.console.say(_("{name} has a seat already.", name=name))
        elif name:
            return Player("invited", name)
    return None


async def _checked(call: Call, typed: str) -> str | None:
    """The name as its owner writes it. Otherwise the caller is told why not, and may try again."""
    try:
        return (await call.house.read(challenges.kept_seat, call.account, typed)).kept_name
    except Refusal as refusal:
        said = call.sentence(refusal)
        if refusal.code == "not_found":
            found = await call.house.read(finding.search, typed, _NAMES_SUGGESTED)
            if alike := [each.name for each in found if each.name != call.account.name]:
                said += " " + _("Did you mean {names}?", names=", ".join(alike))
        call.console.say(said)
        return None


async def _here_now(call: Call, seated: Sequence[Player]) -> str:
    here = await call.house.read(who_is_here.read, call.account, 0, _NAMES_SUGGESTED)
    taken = {call.account.name, *(player.name for player in seated)}
    others = [each.name for each in here.players if each.name not in taken]
    more = ", …" if here.total > len(here.players) else ""
    return _("Here now: {names}", names=", ".join(others) + more) if others else ""
