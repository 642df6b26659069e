"""A league: everyone meets everyone at tables of two, in the order of the Berger tables."""

from collections.abc import Sequence, Set
from itertools import islice

from tidehall.pairing.rebalancing import Game, rebalanced
from tidehall.pairing.rounds import Round
from tidehall.pairing.seats import LIMIT, balances

_LIMIT_OF_A_WHOLE_LEAGUE = 1
# Ten rounds of the largest league, which is ample for making up a missed game.
_GAMES_AHEAD = 320


def count_rounds(players: int, legs: int) -> int:
    return legs * (players if players % 2 else players - 1)


def schedule(players: Sequence[int], legs: int) -> list[Round]:
    """Every round, if nobody withdraws. The second leg is the first with the seats swapped."""
    return [_berger_round(players, index) for index in range(count_rounds(len(players), legs))]


def pair(
    players: Sequence[int], earlier: Sequence[Round], *, legs: int, withdrawn: Set[int]
) -> Round:
    """The round after `earlier`. Whoever was to meet a withdrawn player has a bye.

    Seats differ from the schedule's only where missed games would put first moves out of balance.
    """
    planned = _berger_round(players, len(earlier))
    present = [tuple(each for each in table if each not in withdrawn) for table in planned.tables]
    games = sum(len(table) == 2 for table in present)
    return Round(
        tables=tuple(_coming_games(players, earlier, legs, withdrawn)[:games]),
        byes=tuple(table[0] for table in present if len(table) == 1),
        resting=tuple(each for each in planned.resting if each not in withdrawn),
    )


def _coming_games(
    players: Sequence[int], earlier: Sequence[Round], legs: int, withdrawn: Set[int]
) -> list[Game]:
    """The next games in their order and seats, if nobody else leaves or comes back."""
    coming = (
        table
        for index in range(len(earlier), count_rounds(len(players), legs))
        for table in _berger_round(players, index).tables
        if withdrawn.isdisjoint(table)
    )
    games = list(islice(coming, _GAMES_AHEAD))
    limit_at_end = LIMIT if next(coming, None) else _LIMIT_OF_A_WHOLE_LEAGUE
    return rebalanced(games, balances(earlier), limit_at_end)


def _berger_round(players: Sequence[int], index: int) -> Round:
    """All but the last of an even number stand in a circle, and meet the one across from them."""
    circle = count_rounds(len(players), legs=1)
    leg, turn = divmod(index, circle)
    half = (circle + 1) // 2
    top = turn * half % circle
    tables = [
        (players[(top + step) % circle], players[(top - step) % circle]) for step in range(1, half)
    ]
    resting: tuple[int, ...] = ()
    if len(players) % 2:
        resting = (players[top],)
    else:
        tables.insert(0, (players[-1], players[top]) if turn % 2 else (players[top], players[-1]))
    if leg % 2:
        tables = [(second, first) for first, second in tables]
    return Round(tuple(tables), resting=resting)
