"""How well a bot plays. Both games have the same five levels."""

from typing import Literal, get_args

Level = Literal["beginner", "easy", "medium", "hard", "master"]

LEVELS: tuple[Level, ...] = get_args(Level)
