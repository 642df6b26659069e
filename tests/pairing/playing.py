"""Whole tournaments with made-up results, for the tests and the benchmark."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from random import Random

from tidehall.pairing import league, swiss
from tidehall.pairing.rounds import Round
from tidehall.pairing.standings import shares


@dataclass
class Paired:
    """A round of a Swiss, with what it was paired from."""

    points: dict[int, Fraction]
    earlier: list[Round]
    round: Round

    def repeats(self):
        met = meetings(self.earlier)
        return sum(met[two] > 0 for two in meetings([self.round]))


def swiss_rounds(players, seats, rounds, seed, *, changes=0.0, pair=swiss.pair):
    """`changes` is the chance, after each round, that someone leaves, and that someone joins."""
    random = Random(f"{players} {seats} {seed}")
    # Numbers that are not ranks, so that a mix-up of the two shows.
    numbers = random.sample(range(100, 1000), players + rounds)
    strength = {each: random.gauss(0, 1) for each in numbers}
    points = {numbers.pop(): Fraction() for _ in range(players)}
    earlier, away = [], {}
    for left in reversed(range(rounds)):
        paired = pair(points, earlier, seats=seats, rounds_left=left, seed=seed)
        yield Paired(dict(points), list(earlier), paired)
        earlier.append(paired)
        for player in paired.byes:
            points[player] += 1
        for table in paired.tables:
            places = [round(2 * random.gauss(-strength[each], 1)) for each in table]
            for player, share in zip(table, shares(places), strict=True):
                points[player] += share
        if random.random() < changes and len(points) < 64:
            comes_back = away and random.random() < 0.3
            points.update([away.popitem() if comes_back else (numbers.pop(), Fraction(1, 2))])
        if random.random() < changes and len(points) > 2:
            leaver = random.choice(list(points))
            away[leaver] = points.pop(leaver)


def without_looking_ahead(points, earlier, *, rounds_left, **others):
    return swiss.pair(points, earlier, rounds_left=0, **others)


def league_rounds(players, legs, absences, *, pair=league.pair):
    """`absences` has, for some of the players, the range of rounds that they miss, from 0."""
    first_absence = min(missed.start for missed in absences.values())
    earlier = league.schedule(players, legs)[:first_absence]
    for index in range(first_absence, league.count_rounds(len(players), legs)):
        withdrawn = {player for player, missed in absences.items() if index in missed}
        earlier.append(pair(players, earlier, legs=legs, withdrawn=withdrawn))
    return earlier


def tables_of(rounds):
    return [table for each in rounds for table in each.tables]


def meetings(rounds):
    return Counter(two for table in tables_of(rounds) for two in combinations(sorted(table), 2))


def balances(rounds):
    """Games as first player less games as second."""
    balance = Counter(first for first, _ in tables_of(rounds))
    balance.subtract(second for _, second in tables_of(rounds))
    return balance
