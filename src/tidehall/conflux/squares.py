"""What turning up a square does: the matching of pairs and wild cards, in a game and alone."""

from typing import Literal, NamedTuple

from tidehall.conflux.deal import PAIRS, SQUARES, WILD, Deal
from tidehall.errors import IllegalMove
from tidehall.rules import fields


class Turned(NamedTuple):
    kind: Literal["pick", "miss", "match"]
    """A turn goes on after a "pick"."""
    squares: tuple[int, ...]
    """The squares picked in this turn, then any that opened with them."""


def pairs_left(deal: Deal, cleared: frozenset[int]) -> int:
    return len(PAIRS) - sum(deal.card(square) != WILD for square in cleared) // 2


def turn_up(deal: Deal, cleared: frozenset[int], face_up: tuple[int, ...], square: int) -> Turned:
    if square not in SQUARES:
        raise IllegalMove("off_board", "there is no square {square}", square=fields.quoted(square))
    if square in cleared or square in face_up:
        raise IllegalMove("square_open", "square {square} is already open", square=square)
    picked = (*face_up, square)
    ordinary = {deal.card(each) for each in picked} - {WILD}
    if len(picked) == 1 or not ordinary:
        return Turned("pick", picked)
    if len(ordinary) == 2:
        return Turned("miss", picked)
    opening = ordinary | {WILD} if pairs_left(deal, cleared) == 1 else ordinary
    covered = (each for each in SQUARES if each not in cleared and each not in picked)
    return Turned("match", (*picked, *(each for each in covered if deal.card(each) in opening)))
