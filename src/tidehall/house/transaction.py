"""What every operation of the house is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from sqlalchemy import Connection

from tidehall.house.parts import Parts
from tidehall.house.rate_limits import Rate
from tidehall.house.settings import Settings
from tidehall.store.backend import Backend


@dataclass
class Transaction:
    db: Connection
    now: datetime
    chance: Random
    settings: Settings
    backend: Backend
    parts: Parts
    spend: Callable[[Rate, object], None]
    """Count the operation against someone's rate limit, or refuse it."""
    after_commit: list[Callable[[], object]] = field(default_factory=list)
    """Called on the event loop, in order, if this transaction commits."""
    metrics: list[str] = field(default_factory=list)
    """The counters to raise by one if this transaction commits."""
