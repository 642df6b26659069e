"""The instructions, the points and the clock."""

from tidehall.house.games import next_turns
from tidehall.i18n.messages import _, moment
from tidehall.term.call import Call
from tidehall.term.screens import holidays


def _paragraphs(*texts: str) -> list[str]:
    return [line for text in texts for line in (text, "")][:-1]


def _online(call: Call) -> list[str]:
    said = _("Online, O leads to the players' pages, and K keeps a seat for someone.")
    return [said] if call.public else []


def _flut_rules() -> list[str]:
    return [
        _(
            "The most full buckets win, as soon as nobody can catch up. Add a third to a bucket "
            "that is empty or yours. A full bucket is yours for good, and floods: each neighbour "
            "gains a third and becomes yours, and may flood in turn."
        ),
        _(
            "X-Flut floods along the diagonals. Without borders, a flood comes back in on the "
            "opposite side."
        ),
    ]


def _pointing() -> str:
    return _(
        "Move with the arrow keys and fill with Enter, or press F and type a name such as c3. "
        "Plus signs show where a bucket would flood. Above a bucket, ! warns of two thirds, "
        "* marks a move since your last turn, and ~ where it flooded."
    )


async def flut(call: Call) -> None:
    typing = _(
        "Type a bucket's name, such as c3, to fill it, or ?c3 to hear its flood. V reads the "
        "board, T the tables."
    )
    text = _paragraphs(
        *_flut_rules(),
        _(
            "At a table you fill once a day, at least 12 hours after your last filling, and twice "
            "after three days away. If you could fill and do not for {days:g} days, you resign.",
            days=call.house.settings.absence_days,
        )
        + f" {_('D leads to your holidays, which do not count.')}",
        typing if call.line_by_line else _pointing(),
        _(
            "S selects a table, and + and - or ] and [ step through them. J joins one, B fills "
            "its seats with bots, X leaves or resigns. L starts a live game, and M a rematch. "
            "At your own screen, ! gives a hint and U undoes a move."
        ),
        *_online(call),
    )
    await call.console.page(f"Flut! {_('by Qwert, from an idea by Kongoman')}", text)


async def conflux(call: Call, solve_seconds: int) -> None:
    text = _paragraphs(
        _(
            "Pick two squares. If they differ they turn back, and the turn passes. If they match "
            "you are paid, they open on the phrase behind them, and you go on."
        ),
        _(
            "A wild card matches anything. A TAKE pays you out of your opponent's money. The "
            "phrase's letters are in reading order, and the gaps are not spaces."
        ),
        _(
            "After a match you have {seconds} seconds to press S, and then one guess. A right "
            "guess pays $1,000 and ends the game; the last pair ends it without a bonus. The most "
            "money wins, whoever solved.",
            seconds=solve_seconds,
        ),
        _(
            "Type a square's number and Enter, or move with the arrow keys. The winner may "
            "continue against a new challenger, and add each win to their total."
        ),
        *_online(call),
    )
    await call.console.page(f"CONFLUX {_('by Mark McClure')}", text)


async def problem(call: Call) -> None:
    text = _paragraphs(
        *_flut_rules(),
        _(
            "In a puzzle you can force a win, and every move that keeps it is right. Only your "
            "first try counts. After a wrong move the computer shows how it goes on."
        ),
        *([] if call.line_by_line else [_pointing()]),
    )
    await call.console.page(_("Flut! puzzle"), text)


async def conflux_alone(call: Call, wrong_guess_cost: int) -> None:
    text = _paragraphs(
        _(
            "Turn up two squares. If they match, they open and show letters of a phrase. A wild "
            "card matches anything."
        ),
        _(
            "After each match you may guess the phrase once. Read its letters like a book, and "
            "skip the gaps: they are not spaces."
        ),
        _(
            "Each square that you pick counts 1, and a wrong guess {cost}. The lowest score is "
            "best, and the money does not count.",
            cost=wrong_guess_cost,
        ),
        _("Type a square’s number and Enter to pick it. S leads to your guess."),
    )
    await call.console.page(_("CONFLUX alone"), text)


async def points(call: Call) -> None:
    text = _paragraphs(
        _("Each full bucket is one point, credited when the game ends."),
        _("The winner gains width × height × players ÷ 6, divided if the win is shared."),
        _("Last place, or whoever resigned, pays width × height ÷ 6."),
        _("A game that is given up before a third of its buckets are full is not scored."),
        _("At 1,000 points you enter the Hall of Flut, and all scores start again."),
    )
    await call.console.page(_("Points"), text)


async def clock(call: Call, *, daily: bool) -> None:
    now = call.house.now()
    said = [_("It is {time}.", time=moment(call.local_time(now)))]
    turn = next(
        iter(await call.house.read(next_turns.of_account, call.account.id, local_daily=True)), None
    )
    if turn is None:
        said.append(_("You have no turn coming."))
    elif turn.due:
        said.append(_("Your turn is now."))
    else:
        place = _("table {number:02}", number=turn.table) if turn.table else _("Your games")
        time = moment(call.local_time(turn.at))
        said.append(_("Your next turn: {time}, {place}.", time=time, place=place))
    if call.limits.ends:
        said.append(
            _("Minutes left: {count}.", count=int((call.limits.ends - now).total_seconds() // 60))
        )
    if daily and holidays.offered(call, plan := await holidays.read(call)):
        said.append(
            _("D: holidays ({state}).", state=holidays.news(plan) or holidays.days_left(plan))
        )
    call.console.say(" ".join(said))
