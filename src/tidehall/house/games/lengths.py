"""How long a game takes, for whoever has to plan several."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Length:
    """All but `thinking_seconds` is measured between bots, by `python -m benchmarks.lengths`."""

    moves: float
    """The mean, of all its players together."""
    spread: float
    """The standard deviation of the moves, as a share of their mean."""
    showing_seconds: float
    """How long a screen shows a move, on average."""
    thinking_seconds: float
    """An assumption: what people take for a move when the clock gives them two minutes."""
    first_player_wins: bool = False
    """Whether it is known that the first of two players who take turns can force a win."""
