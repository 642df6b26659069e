"""What a piece of the house's work has to hand."""

from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from tidehall.house.settings import Settings
from tidehall.store.backend import Backend

if TYPE_CHECKING:
    from tidehall.house.games.cache import Recent
    from tidehall.house.games.hosted_game import Sitting


@dataclass
class Transaction:
    db: Connection
    now: datetime
    chance: Random
    settings: Settings
    backend: Backend
    recent: "Recent"
    changed: list["Sitting"] = field(default_factory=list)
    """The games to tell watchers about, once and if this commits."""
    events: list[str] = field(default_factory=list)
    """What to count in the metrics, likewise."""
