"""What an operator can decide about a house."""

from dataclasses import dataclass
from typing import Literal

SignUp = Literal["open", "invite"]


@dataclass(frozen=True)
class Settings:
    timezone: str = "UTC"
    """Where the calendar days of the puzzles and of new daily games are counted."""
    bot_pace: float = 1.0
    """A factor on the pauses that let people follow a bot's moves."""
    bot_seconds: float = 1.0
    """How long `master` thinks about a move of Flut!, and the coach about a hint."""
    tables: int = 50
    move_seconds: float = 120
    """The move clock of a live game online."""
    absence_days: float = 14
    """How long a daily game waits for a player who could fill."""
    holiday_days: int = 30
    """The days a year that a player may declare as holiday."""
    waiting_days: float = 14
    """How long a game that does not fill is kept after the last player sat down."""
    rate_limits: bool = True
    sign_up: SignUp | None = None
    """None leaves it to the owners, as with the next two."""
    house_name: str | None = None
    welcome: str | None = None
