"""What must hold of every round of a Swiss, worked out without the code that pairs it."""

from collections import Counter
from itertools import combinations
from math import ceil

import networkx

from tests.pairing.playing import balances, meetings


def check_round(paired, seats):
    players, tables, byes = paired.points, paired.round.tables, paired.round.byes
    assert sorted([*byes, *(each for table in tables for each in table)]) == sorted(players)
    assert paired.round.resting == ()
    sizes = [len(table) for table in tables]
    assert 2 <= min(sizes) <= max(sizes) <= min(seats, min(sizes) + 1)
    if seats == 2:
        assert len(byes) == len(players) % 2
        assert set(byes) <= set(may_have_bye(paired))
    else:
        assert (len(tables), byes) == (ceil(len(players) / seats), ())


def keeps_to_the_limit(paired):
    balance = balances([*paired.earlier, paired.round])
    return all(abs(balance[each]) <= 2 for each in paired.points)


def may_have_bye(paired):
    had = Counter(player for each in paired.earlier for player in each.byes)
    fewest = min(had[each] for each in paired.points)
    return [each for each in paired.points if had[each] == fewest]


def fewest_repeats(paired):
    """By an exact matching of strangers, which takes no notice of points or seats."""
    met = meetings(paired.earlier)
    graph = networkx.Graph()
    for two in combinations(sorted(paired.points), 2):
        graph.add_edge(*two, weight=0 if met[two] else 1)
    if len(paired.points) % 2:
        graph.add_edges_from((("bye", each) for each in may_have_bye(paired)), weight=0)
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return len(paired.points) // 2 - sum(graph.edges[two]["weight"] for two in matching)
