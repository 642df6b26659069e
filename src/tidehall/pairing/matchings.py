"""The ways to put everyone into pairs, cheapest first."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush

Pair = tuple[int, int]
Costs = Mapping[Pair, int]
"""Each pair that is allowed, with the lower number first. A cost may have up to 120 bits."""


def cheapest_first(players: int, costs: Costs, steps: int) -> Iterator[list[Pair]]:
    """Lawler's method. After the cheapest, it ends once it has looked at `steps` pairs."""
    queue: list[tuple[int, list[Pair], int, list[Pair]]] = []

    def add(kept: list[Pair], barred: list[Pair]) -> None:
        taken = {player for pair in kept for player in pair}
        allowed = {pair: cost for pair, cost in costs.items() if taken.isdisjoint(pair)}
        for pair in barred:
            allowed.pop(pair, None)
        pairs = kept + _cheapest(players, allowed)
        if 2 * len(pairs) == players:
            heappush(queue, (sum(costs[pair] for pair in pairs), pairs, len(kept), barred))

    add([], [])
    while queue:
        _, pairs, fixed, barred = heappop(queue)
        yield pairs
        # Every other matching has some first pair in which it differs from this one.
        for index in range(fixed, len(pairs) - 1):
            steps -= len(costs)
            if steps < 0:
                break
            add(pairs[:index], [*barred, pairs[index]])


def _cheapest(players: int, costs: Costs) -> list[Pair]:
    """As many pairs as there can be, at the least cost."""
    # Imported here, so that only a house that pairs a Swiss loads it.
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(players))
    dearest = max(costs.values(), default=0)
    graph.add_edges_from([(*pair, 1 + dearest - cost) for pair, cost in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in found)
