"""Print the tables of docs/strategy.md: `make strategy`. Every run plays the same games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from scripts.strategy.habits import HABITS, Habit, narrowed
from scripts.strategy.matches import at_level, engine, match, positions, with_habits

# By the size of the board.
ENGINE_GAMES = {5: 60, 7: 20}
TRIAL_GAMES = {5: 300, 7: 150}
CHECK_GAMES = {5: 300, 7: 150}
LESSONS = 3


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def names(habits: Iterable[Habit]) -> str:
    return ", ".join(habit.__name__ for habit in habits) or "none"


def watch_the_engine() -> None:
    """How often the engine's move fits each habit, where the habit rules some moves out."""
    choices, followed, by_chance = Counter(), Counter(), Counter()
    for size, games in ENGINE_GAMES.items():
        chance = Random(f"engine {size}")
        for _ in range(games):
            for game, after in pairwise(positions((engine, engine), size, chance)):
                legal = len(game.buckets())
                played = game.board.index(after.recent[-1].bucket)
                for habit in HABITS:
                    if len(liked := narrowed(game.board, game.turn, [habit])) < legal:
                        choices[habit] += 1
                        followed[habit] += played in liked
                        by_chance[habit] += len(liked) / legal
    heading("The engine against itself", "Habit", "Moves", "Followed", "By chance")
    for habit, moves in choices.items():
        shares = (f"{count[habit] / moves:.0%}" for count in (followed, by_chance))
        row(habit.__name__, moves, *shares)


def best_addition(kept: Sequence[Habit]) -> Habit:
    """Let a player with each further habit meet the same player without it."""
    scores = {
        habit: [
            match(with_habits([*kept, habit]), with_habits(kept), size, games, f"trial {len(kept)}")
            for size, games in TRIAL_GAMES.items()
        ]
        for habit in HABITS
        if habit not in kept
    }
    ranked = sorted(scores, key=lambda habit: -sum(score.share for score in scores[habit]))
    heading(f"Added to: {names(kept)}", "Habit", *(f"{size}x{size}" for size in TRIAL_GAMES))
    for habit in ranked:
        row(habit.__name__, *scores[habit])
    return ranked[0]


def check(chosen: Sequence[Habit]) -> None:
    """The best of many trials is partly luck, so measure again in new games against others."""
    matches = [(level, size) for level in ("easy", "medium") for size in CHECK_GAMES]
    heading("Against the levels", "Habits", *(f"{level} {size}x{size}" for level, size in matches))
    all_but_one = ([habit for habit in chosen if habit is not left] for left in chosen)
    for habits in ([], chosen, *all_but_one):
        player = with_habits(habits)
        scores = (
            match(player, at_level(level), size, CHECK_GAMES[size], "check")
            for level, size in matches
        )
        row(names(habits), *scores)


def main() -> None:
    watch_the_engine()
    chosen: list[Habit] = []
    for _ in range(LESSONS):
        chosen.append(best_addition(chosen))
    # What a fourth lesson would be worth.
    best_addition(chosen)
    check(chosen)


if __name__ == "__main__":
    main()
