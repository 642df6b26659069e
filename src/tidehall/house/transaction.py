"""What a piece of the house's work has to hand."""

from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from tidehall.house.settings import Settings

if TYPE_CHECKING:
    from tidehall.house.sitting import Sitting


@dataclass
class Transaction:
    db: Connection
    now: datetime
    chance: Random
    settings: Settings
    changed: list["Sitting"] = field(default_factory=list)
    """The games to tell watchers about, once and if this commits."""
