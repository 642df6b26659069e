"""What an operator can decide about a house."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    timezone: str = "UTC"
    """Where the calendar days of new daily games are counted."""
    bot_pace: float = 1.0
    """A factor on the pauses that let people follow a bot's moves."""
