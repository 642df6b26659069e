"""Types that keep the house's many numbers and names from being mistaken for each other."""

from typing import NewType

AccountId = NewType("AccountId", int)

SeatNumber = NewType("SeatNumber", int)
"""A seat's place in its game, from 0."""

Ledger = NewType("Ledger", str)
"""The name of one set of Rankings, News, Hall and top ten."""

PlayerKey = NewType("PlayerKey", str)
"""What a ledger knows a player by."""
