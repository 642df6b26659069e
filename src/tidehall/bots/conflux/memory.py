"""Which faces a bot remembers, rightly or wrongly.

A bot keeps nothing between moves, so fresh dice would give it another memory at every pick. The
fate of a sighting is drawn from the sighting itself instead, and faces fade only between turns.
So a bot that starts on a pair still knows the twin, and what it forgets stays forgotten.
"""

from collections import Counter
from hashlib import blake2b

from tidehall.bots.conflux.history import History, Sighting
from tidehall.bots.conflux.skills import Skill
from tidehall.conflux.deal import DECK, SIDE, SQUARES


def recall(history: History, skill: Skill, seat: int) -> dict[int, str]:
    """The face that the bot believes to be on each covered square for which it has one."""
    beliefs: dict[int, str] = {}
    for square, seen in history.sightings.items():
        # Seeing a square puts right what was believed of it, even if its face fades in turn.
        beliefs.pop(square, None)
        fading, slipping, direction = _fixed_random_numbers(seat, square, seen)
        if fading >= _retention(skill, history.turn - seen.turn, seen.times):
            continue
        around = _neighbours(square) if slipping < skill.slips / seen.times else [square]
        place = around[int(direction * len(around))]
        beliefs[square if place in history.matched else place] = seen.card
    return beliefs


def deduce(history: History, known: dict[int, str]) -> dict[int, str]:
    """The faces of the other squares, once the deck has only one kind left for them."""
    placed = history.matched | known
    rest = list(Counter(DECK) - Counter(placed.values()))
    if len(rest) != 1:
        return {}
    return {square: rest[0] for square in SQUARES if square not in placed}


def _retention(skill: Skill, age: int, times: int) -> float:
    """The share of such sightings that is left. Fading starts slowly, and repeats delay it."""
    if skill.span is None:
        return 1
    return float(0.5 ** ((age / skill.span) ** 2 / times))


def _fixed_random_numbers(seat: int, square: int, seen: Sighting) -> list[float]:
    """Three numbers from 0 up to 1 that look random, and are the same whenever they are asked."""
    sighting = f"{seat} {square} {seen.card} {seen.turn}"
    return [byte / 256 for byte in blake2b(sighting.encode(), digest_size=3).digest()]


def _neighbours(square: int) -> list[int]:
    row = (square - 1) // SIDE
    beside = [each for each in (square - 1, square + 1) if (each - 1) // SIDE == row]
    return beside + [each for each in (square - SIDE, square + SIDE) if each in SQUARES]
