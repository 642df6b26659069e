"""The arithmetic of ratings."""

from collections.abc import Sequence
from dataclasses import dataclass

_PROVISIONAL_GAMES = 10
_PROVISIONAL_K, _K = 60, 24


@dataclass(frozen=True)
class Rating:
    """An account's in one kind of game. The defaults are a newcomer's."""

    rating: float = 1500.0
    games: int = 0
    best: float = 0.0
    """The highest that a game has left it at."""


def is_provisional(games: int) -> bool:
    return games < _PROVISIONAL_GAMES


def shown(rating: float) -> int:
    return round(rating)


def score(place: int, other_place: int) -> float:
    return 1 if place < other_place else 0.5 if place == other_place else 0


def after_game(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Each seat's new rating."""
    after = []
    for seat, own in enumerate(before):
        gains = [
            score(places[seat], places[other]) - _expected(own, theirs)
            for other, theirs in enumerate(before)
            if other != seat
        ]
        k = _PROVISIONAL_K if is_provisional(own.games) else _K
        # Only a damaged game has no other seat.
        rating = own.rating + k * sum(gains) / (len(gains) or 1)
        after.append(Rating(rating, own.games + 1, max(rating, own.best)))
    return after


def _expected(own: Rating, theirs: Rating) -> float:
    return 1 / (1 + 10 ** ((theirs.rating - own.rating) / 400))
