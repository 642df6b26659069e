"""CONFLUX players at five levels, which see only their seat's views."""

from tidehall.bots.conflux.choosing import choose

__all__ = ["choose"]
