"""Rankings, News, the Hall and the top ten as lines of text, for a page or a bulletin."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from tidehall.house.bbs import affiliations
from tidehall.house.conflux import champions
from tidehall.house.flut import rankings
from tidehall.house.flut.news import stories
from tidehall.house.games import ledgers
from tidehall.house.ids import Ledger
from tidehall.house.tournaments import honours
from tidehall.house.tournaments.honours import WonTournament
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _, catalogue, day, dollars, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, GOLD, PLAIN, Charset, Text
from tidehall.term.screens import art, bbs_league, story_words, sysop_screens, terms
from tidehall.term.screens.players import lists, record

ROWS = 100
_STORIES = 25
_WON_SHOWN = 5
_HEADINGS = {"n": "newshead", "h": "hallhead"}

Local = Callable[[datetime], datetime]
_Reader = Callable[[Transaction, Ledger, Local], list[Text]]


# Names follow the figures, so that their width shifts none of those. The character set decides that
# width, and so where the column of their boards begins.
def ranking_lines(tx: Transaction, ledger: Ledger, local: Local, charset: Charset) -> list[Text]:
    rows = rankings.read_rankings(tx, ledger, 0, ROWS)
    lines: list[Text] = [
        [
            (f"{place:4}.", DIM),
            (f"{row.points:8}", GOLD),
            (f"{row.games:7}  ", PLAIN),
            (row.name, BOLD),
        ]
        for place, row in enumerate(rows, 1)
    ]
    heading = [(f"{'':5}{_('Points'):>8}{_('Games'):>7}  {_('Name')}", DIM)]
    table = bbs_league.with_boards(heading, lines, [row.board for row in rows], charset)
    return table if rows else [_("Nobody has scored yet.")]


def news_lines(tx: Transaction, ledger: Ledger, local: Local) -> list[Text]:
    return _news(tx, ledger, [ledger], local)


def bulletin_lines(tx: Transaction, ledger: Ledger, local: Local) -> list[Text]:
    """A board has one bulletin of news, so it has the winners of live tournaments too."""
    return _news(tx, ledger, [ledgers.DAILY, ledgers.LIVE], local)


def _news(tx: Transaction, ledger: Ledger, of_winners: list[Ledger], local: Local) -> list[Text]:
    period = stories.period(tx, ledger, 0, _STORIES) or (None, None)
    dated = [
        (won.at, [_won_line(won, local)])
        for each in of_winners
        for won in honours.in_the_news(tx, each, *period)
    ]
    dated += [
        (each.at, _story_lines(each, local)) for each in stories.read(tx, ledger, 0, _STORIES)
    ]
    dated.sort(key=lambda each: each[0], reverse=True)
    lines = [line for _at, entry in dated for line in ("", *entry)]
    return lines[1:] or [_("All quiet at the buckets.")]


def _story_lines(story: stories.Story, local: Local) -> list[Text]:
    """The first has all that the original's News had, since a short bulletin may end after it."""
    game = _("No. {number}", number=story.news_number)
    if story.table:
        game = _("No. {number}, table {table:02}", number=story.news_number, table=story.table)
    last_place = _last_place(story)
    first = [
        (f"{day(local(story.at))}  {game}  ", DIM),
        (story_words.headline(story), BOLD),
        (f" ({last_place})" if last_place else "", DIM),
    ]
    return [first, story_words.sentences(story)] if story.facts else [first]


def _last_place(story: stories.Story) -> str:
    """Of two players, the loser is the opponent, whom a plain headline has named."""
    names = ", ".join(story.players[seat] for seat in story.losers)
    if not names:
        return ""
    if len(story.players) > 2:
        return _("last place: {names}", names=names)
    return _("against {names}", names=names) if story.headline else ""


def _won_line(won: WonTournament, local: Local) -> Text:
    said = ngettext(
        "{names} wins the tournament {name}",
        "{names} share the win of the tournament {name}",
        len(won.winners),
        names=terms.some_of(won.winners),
        name=won.name,
    )
    players = ngettext("{n} player", "{n} players", won.players)
    facts = f" ({record.TITLES[won.game]}, {players})"
    return [(f"{day(local(won.at))}  ", DIM), (said, GOLD), (facts, PLAIN)]


def hall_lines(tx: Transaction, ledger: Ledger, local: Local, charset: Charset) -> list[Text]:
    rows = rankings.read_hall(tx, ledger, 0, ROWS)
    lines: list[Text] = [
        [(day(local(row.at)), DIM), (f"{row.games:7}  ", PLAIN), (row.name, GOLD)] for row in rows
    ]
    heading = [(f"{_('Date'):10}{_('Games'):>7}  {_('Name')}", DIM)]
    nobody = _(
        "The first to reach {points} points will stand here.",
        points=catalogue.get().number(rankings.HALL_POINTS),
    )
    table = bbs_league.with_boards(heading, lines, [row.board for row in rows], charset)
    return table if rows else [nobody]


def top_ten_lines(tx: Transaction, ledger: Ledger, local: Local, charset: Charset) -> list[Text]:
    rows = champions.top_ten(tx, ledger)
    lines: list[Text] = [
        [
            (f"{place:4}.", DIM),
            (f"{dollars(row.total):>10}", GOLD),
            (f"{row.wins:6}  ", PLAIN),
            (row.name, BOLD),
            (f"  {_('reigning')}" if row.reigning else "", DIM),
        ]
        for place, row in enumerate(rows, 1)
    ]
    heading = [(f"{'':5}{_('Total'):>10}{_('Wins'):>6}  {_('Name')}", DIM)]
    table = bbs_league.with_boards(heading, lines, [row.board for row in rows], charset)
    reigns: list[Text] = table if rows else [_("Nobody has reigned yet.")]
    won = honours.of_game(tx, "conflux", 0, _WON_SHOWN) if ledger == ledgers.LIVE else []
    return [*reigns, "", *(_won_line(each, local) for each in won)] if won else reigns


async def show(call: Call, key: str, ledger: Ledger) -> None:
    """The page behind R, N, H or T, from which the other ledgers are a key away."""
    charset, own = call.terminal.display.charset, ledgers.own(call.account.id)
    pages: dict[str, tuple[str, _Reader, Sequence[Text]]] = {
        "r": (_("Rankings"), partial(ranking_lines, charset=charset), []),
        "n": (_("News report"), news_lines, art.news(charset)),
        "h": (_("Hall of Flut"), partial(hall_lines, charset=charset), art.hall(charset)),
        "t": (_("Top ten"), partial(top_ten_lines, charset=charset), []),
    }
    title, read, picture = pages[key]
    heading = await sysop_screens.picture(call, _HEADINGS[key]) if key in _HEADINGS else []
    choices = {
        "D": (ledgers.DAILY, _("Daily")),
        "L": (ledgers.LIVE, _("Live")),
        "M": (own, _("My screen")),
    }
    if key == "t":
        choices = {"O": (ledgers.LIVE, _("Online")), "M": choices["M"]}
    while True:
        lines = await call.house.read(read, ledger, call.local_time)
        lines = [*heading, *lines] if call.line_by_line else lines
        name = dict(choices.values())[ledger]
        others = {letter: label for letter, (each, label) in choices.items() if each != ledger}
        reset = {"R": _("Reset")} if (key, ledger) == ("t", own) else {}
        keys = others | reset | ({"P": _("Player ratings")} if call.public else {})
        if call.public and await call.house.read(affiliations.are_shown):
            keys["I"] = _("Inter-BBS league")
        chosen = await call.console.page(f"{title}: {name}", lines, keys, heading or picture)
        if not chosen:
            return
        if chosen == "p":
            await lists.best_rated(call, "conflux" if key == "t" else "flut")
        elif chosen == "i":
            await bbs_league.show(call)
        elif chosen != "r":
            ledger = choices[chosen.upper()][0]
        elif await call.console.confirm(_("Empty your top ten for good?")):
            await call.act(lambda tx, account: champions.reset_top_ten(tx, account.id))
