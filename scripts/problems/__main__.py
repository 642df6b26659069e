"""Make the problems of Flut! from self-play: `python -m scripts.problems`.

It is seeded, and limits the bots' work and not their time, so every run writes the same file.
"""

import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import chain, islice, product, zip_longest
from pathlib import Path
from random import Random

import networkx

from scripts.problems import conditions, grading, self_play
from tidehall.flut.board import FULL
from tidehall.flut.game import Game
from tidehall.problems import collection, trying

TARGET = Path(collection.__file__).with_name("problems.txt")

GAMES = 60_000
# Each grade lasts for more than three years of days, with some to spare for practice.
WANTED = {1: 360, 2: 360, 3: 300, 4: 300, 5: 180}
FROM_ONE_GAME = 2

# No board is higher than it is wide, since that would be another one turned on its side.
SIZES = [(width, height) for width in range(4, 8) for height in range(4, width + 1)]
# Without borders a game more often ends in one great flood, so those are played twice as often.
BOARDS = list(product(SIZES, ("normal", "diagonal"), (True, False, False)))


@dataclass(frozen=True)
class Found:
    grade: int
    board: int
    """The first place of its board in `BOARDS`."""
    shape: str
    line: str


def from_a_game(seed: int) -> list[Found]:
    (width, height), direction, borders = board = BOARDS[seed % len(BOARDS)]
    start = Game(width, height, direction=direction, borders=borders)
    by_grade: dict[int, Found] = {}
    for game, moves in self_play.small_endings(start, Random(seed)):
        if (grade := grade_if_fit(game)) and grade not in by_grade:
            line = collection.written(grade, start, list(moves))
            by_grade[grade] = Found(grade, BOARDS.index(board), shape(game), line)
    # Hard ones are the rarest.
    return [by_grade[grade] for grade in sorted(by_grade)[-FROM_ONE_GAME:]]


def grade_if_fit(game: Game) -> int | None:
    winning = trying.winning_moves(game)
    if not conditions.is_narrow(game, winning) or conditions.is_dull(game):
        return None
    grade = grading.grade(game)
    return None if grade != 1 and conditions.greed_wins(game, winning) else grade


def shape(game: Game) -> str:
    """Equal if the open buckets hang together in the same way, on whatever board.

    So it is equal for positions that are alike under a symmetry, or with the colours swapped.
    """
    board, graph = game.board, networkx.Graph()
    for index, level in enumerate(board.levels):
        if level < FULL:
            graph.add_node(index, holds=f"{level}{board.owners[index] == game.turn}")
    for index in list(graph):
        graph.add_edges_from(
            (index, other) for other, _ in board.neighbours(index) if other in graph
        )
    return networkx.weisfeiler_lehman_graph_hash(graph, node_attr="holds", iterations=4)


def chosen(found: list[Found]) -> list[Found]:
    """For each grade, the boards take turns for as long as they have problems left."""
    # Of those with the same shape, the hardest is kept.
    different = {each.shape: each for each in sorted(found, key=lambda each: each.grade)}.values()
    kept = []
    for grade, wanted in WANTED.items():
        by_board = defaultdict(list)
        for each in different:
            if each.grade == grade:
                by_board[each.board].append(each)
        in_turn = filter(None, chain.from_iterable(zip_longest(*by_board.values())))
        kept += (of_grade := list(islice(in_turn, wanted)))
        if len(of_grade) < wanted:
            sys.exit(f"only {len(of_grade)} problems of grade {grade}: play more games")
    Random(0).shuffle(kept)
    return kept


def main() -> None:
    with ProcessPoolExecutor() as pool:
        found = list(chain.from_iterable(pool.map(from_a_game, range(GAMES), chunksize=100)))
    TARGET.write_text("".join(f"{each.line}\n" for each in chosen(found)), encoding="ascii")


if __name__ == "__main__":
    main()
