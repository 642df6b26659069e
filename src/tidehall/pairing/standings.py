"""Points, tie-breaks and places, from the games' results. All of it is exact."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

TieBreak = Literal["sonneborn_berger", "among_tied", "level"]

Places = Mapping[int, int]
"""The place of each player of one game. The lower is ahead."""


@dataclass(frozen=True)
class Standing:
    player: int
    place: int
    """Players who are level share a place, and as many places after it are left out."""
    points: Fraction
    sonneborn_berger: Fraction
    among_tied: Fraction | None
    """The score against those with the same points and Sonneborn-Berger, if there are any."""
    decided_by: TieBreak | None
    """The last tie-break that was needed; None if nobody else has these points."""


def shares(places: Sequence[int]) -> list[Fraction]:
    """Each seat's mean score against the others."""
    # A seat is level with itself, which is the half that is taken off.
    return [
        Fraction(sum(_halves(own, other) for other in places) - 1, 2 * (len(places) - 1))
        for own in places
    ]


def standings(
    players: Sequence[int], games: Iterable[Places], given: Mapping[int, Fraction]
) -> list[Standing]:
    """Best first, and in the order of `players` where level. `given` are points without a game."""
    meetings = _Meetings(games)
    points = {each: given.get(each, 0) + meetings.points(each) for each in players}
    berger = {each: meetings.sonneborn_berger(each, points) for each in players}
    tied = _grouped({each: (points[each], berger[each]) for each in players})
    among = {each: meetings.score(each, tied[each]) for each in players}
    ranks = {each: (points[each], berger[each], among[each]) for each in players}
    on_points, level = _grouped(points), _grouped(ranks)
    in_order = sorted(players, key=ranks.__getitem__, reverse=True)

    def decided_by(player: int) -> TieBreak | None:
        if len(level[player]) > 1:
            return "level"
        if len(tied[player]) > 1:
            return "among_tied"
        return "sonneborn_berger" if len(on_points[player]) > 1 else None

    return [
        Standing(
            player=each,
            place=1 + in_order.index(level[each][0]),
            points=points[each],
            sonneborn_berger=berger[each],
            among_tied=among[each] if len(tied[each]) > 1 else None,
            decided_by=decided_by(each),
        )
        for each in in_order
    ]


class _Meetings:
    """Everybody's scores against everybody, counted in halves for each size of table."""

    def __init__(self, games: Iterable[Places]) -> None:
        self._halves = defaultdict[int, dict[tuple[int, int], int]](lambda: defaultdict(int))
        for places in games:
            for player, place in places.items():
                for other in places.keys() - {player}:
                    self._halves[player][other, len(places) - 1] += _halves(place, places[other])

    def points(self, player: int) -> Fraction:
        return sum(self._weighted(player).values(), Fraction())

    def sonneborn_berger(self, player: int, points: Mapping[int, Fraction]) -> Fraction:
        weighted = self._weighted(player)
        return sum((share * points[other] for (other, _), share in weighted.items()), Fraction())

    def score(self, player: int, against: Sequence[int]) -> Fraction:
        found = self._halves[player].items()
        return Fraction(sum(halves for (other, _), halves in found if other in against), 2)

    def _weighted(self, player: int) -> dict[tuple[int, int], Fraction]:
        found = self._halves[player].items()
        return {key: Fraction(halves, 2 * key[1]) for key, halves in found if halves}


def _halves(place: int, other_place: int) -> int:
    return 2 if place < other_place else 1 if place == other_place else 0


def _grouped(values: Mapping[int, object]) -> dict[int, list[int]]:
    """For each player, all who have the same value, that player included."""
    groups = defaultdict[object, list[int]](list)
    for player, value in values.items():
        groups[value].append(player)
    return {player: groups[value] for player, value in values.items()}
