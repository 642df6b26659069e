"""A league: everyone meets everyone at tables of two, in the order of the Berger tables."""

from collections.abc import Sequence, Set

from tidehall.pairing.rounds import Round


def count_rounds(players: int, legs: int) -> int:
    return legs * (players if players % 2 else players - 1)


def schedule(players: Sequence[int], legs: int) -> list[Round]:
    """Every round, if nobody withdraws. The second leg is the first with the seats swapped."""
    return [_berger_round(players, index) for index in range(count_rounds(len(players), legs))]


def pair(
    players: Sequence[int], earlier: Sequence[Round], *, legs: int, withdrawn: Set[int]
) -> Round:
    """The round after `earlier`. Whoever was to meet a withdrawn player has a bye."""
    planned = schedule(players, legs)[len(earlier)]
    present = [tuple(each for each in table if each not in withdrawn) for table in planned.tables]
    return Round(
        tables=tuple(table for table in present if len(table) == 2),
        byes=tuple(table[0] for table in present if len(table) == 1),
        resting=tuple(each for each in planned.resting if each not in withdrawn),
    )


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
