"""What a board has chosen for the callers that it sends."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Game = Literal["flut", "conflux"]


@dataclass(frozen=True)
class Entrance:
    board: str = ""
    """The board's name, if it has one."""
    game: Game | None = None
    """The call opens on this game, and ends when the caller leaves it."""
    screens: Path | None = None
    """A folder of the sysop's ANSI screens, which replace ours."""
