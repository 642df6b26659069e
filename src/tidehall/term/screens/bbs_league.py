"""The boards' league as lines of text, and the boards that stand beside players' names."""

from collections.abc import Callable, Sequence
from datetime import datetime

from tidehall.house.bbs import standings
from tidehall.house.bbs.standings import BoardStanding, Gain, League
from tidehall.house.kinds import View
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _, day, ngettext
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.cells import BOLD, DIM, GOLD, PLAIN, Charset, Span, Text
from tidehall.term.screens import feed, figures, terms

_BOARDS = 100
_PAGE_WIDTH = WIDTH - 4
# One long name must not push everybody's board off the page.
_LAST_BOARD_COLUMN = 50
_SHORTEST_BOARD = 8
# What the place and the figures leave for a board's name and its best player's.
_FOR_NAMES = _PAGE_WIDTH - 30
_FOR_BEST_PLAYER = 16
_BY_GAME_WIDTH = 17

Local = Callable[[datetime], datetime]


def lines(tx: Transaction, local: Local, charset: Charset) -> list[Text]:
    """For a bulletin."""
    league = standings.read(tx, None, 0, _BOARDS)
    return [*_table(league.boards, charset), "", *_notes(league, local)]


async def show(call: Call) -> None:
    league = await call.house.read(standings.read, call.account.id, 0, _BOARDS)
    table = _table(league.boards, call.terminal.display.charset)
    if call.line_by_line:
        table = [_sentence(each) for each in league.boards]
    own = [
        [(_("You play for {board}.", board=each.name), GOLD)]
        for each in league.boards
        if each.yours
    ]
    rule = _(
        "A win against a player from elsewhere gives a BBS one point, and a draw half a point."
    )
    shared = _(
        "At a bigger table, the point is divided among the opponents from elsewhere. "
        "Games with bots do not count."
    )
    notes = _notes(league, call.local_time)
    await call.console.page(
        _("BBS league"), [*table, "", *own, [(f"{rule} {shared}", DIM)], *notes]
    )


async def gain_from(call: Call, view: View) -> Gain | None:
    if not (view.over and call.public and feed.own_seats(view)) or view.local:
        return None
    return await call.house.read(standings.gain, call.account.id, view.id)


def gain_in_words(gain: Gain, charset: Charset, width: int = WIDTH) -> str:
    """The board's name is shortened until it fits."""

    def said(board: str) -> str:
        points = figures.points(gain.points)
        return _(
            "{points} for {board} (place {place})", points=points, board=board, place=gain.place
        )

    return said(cells.shortened(gain.board, width - _width(said(""), charset), charset))


def beside(rows: Sequence[Text], boards: Sequence[str | None], charset: Charset) -> list[str]:
    """What to add to each row, so that the boards stand in one column and within the page."""
    widths = [_width(row, charset) for row in rows]
    column = min(max(widths, default=0) + 2, _LAST_BOARD_COLUMN)
    added = []
    for width, board in zip(widths, boards, strict=True):
        start = max(column, width + 2)
        fits = _PAGE_WIDTH - start >= _SHORTEST_BOARD
        shown = cells.shortened(board, _PAGE_WIDTH - start, charset) if board and fits else ""
        added.append(" " * (start - width) + shown if shown else "")
    return added


def with_boards(
    heading: Text, rows: Sequence[Text], boards: Sequence[str | None], charset: Charset
) -> list[Text]:
    """A table of players, with a column for their boards if any has one."""
    table = [heading, *rows]
    if not any(boards):
        return table
    added = beside(table, [_("BBS"), *boards], charset)
    return [[*cells.spans(row), (board, DIM)] for row, board in zip(table, added, strict=True)]


def _table(boards: Sequence[BoardStanding], charset: Charset) -> list[Text]:
    if not boards:
        return [_("No BBS has joined yet.")]
    titles = _("BBS"), _("Best player")
    players = [each.best_player.name if each.best_player else "" for each in boards]
    for_player = max(_width(name, charset) for name in (titles[1], *players))
    for_board = max(_width(name, charset) for name in (titles[0], *(b.name for b in boards)))
    by_game = for_board + for_player + _BY_GAME_WIDTH <= _FOR_NAMES
    for_board = min(for_board, _FOR_NAMES - min(for_player, _FOR_BEST_PLAYER))
    totals = [each.points for each in boards]
    parts = [points for each in boards for points in each.points_by_game.values()]
    decimals = figures.decimals_for([*totals, *parts] if by_game else totals)

    def row(board: BoardStanding, player: str) -> list[Span]:
        name = [
            (f"{board.place:3}." if board.place else " " * 4, DIM),
            (" >" if board.yours else "  ", GOLD),
            (_padded(board.name, for_board, charset), GOLD if board.yours else BOLD),
        ]
        if not board.games:
            return [*name, (f"{'-':>8}", DIM)]
        flut, conflux = (
            figures.number(board.points_by_game[game], decimals) for game in ("flut", "conflux")
        )
        return [
            *name,
            (f"{figures.number(board.points, decimals):>8}", GOLD),
            (f"{flut:>8}{conflux:>9}" if by_game else "", DIM),
            (f"{board.games:7}{board.wins:7}  ", PLAIN),
            (cells.shortened(player, _FOR_NAMES - for_board, charset), PLAIN),
        ]

    games = f"{'Flut!':>8}{'CONFLUX':>9}" if by_game else ""
    columns = f"{_('Points'):>8}{games}{_('Games'):>7}{_('Wins'):>7}"
    heading = f"{'':6}{_padded(titles[0], for_board, charset)}{columns}  {titles[1]}"
    return [[(heading, DIM)], *map(row, boards, players)]


def _sentence(board: BoardStanding) -> str:
    if not board.games:
        return f"{board.name}: {_('No games yet')}."
    parts = [
        figures.points(board.points),
        ngettext("{n} game", "{n} games", board.games),
        ngettext("{n} win", "{n} wins", board.wins),
    ]
    parts += [f"{_('Best player')}: {board.best_player.name}"] if board.best_player else []
    return f"{board.place}. {board.name}: {'; '.join(parts)}."


def _notes(league: League, local: Local) -> list[Text]:
    notes = (
        [_("Counting games since {date}.", date=day(local(league.since)))] if league.since else []
    )
    if league.last_winners:
        notes.append(_("Last season went to {names}.", names=terms.some_of(league.last_winners)))
    return [[(note, DIM)] for note in notes]


def _width(text: Text, charset: Charset) -> int:
    return len(cells.row(text, charset))


def _padded(name: str, width: int, charset: Charset) -> str:
    shown = cells.shortened(name, width, charset)
    return shown + " " * (width - _width(shown, charset))
