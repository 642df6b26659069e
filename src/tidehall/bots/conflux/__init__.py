"""CONFLUX players at five levels, which have nothing to go on but their seat's views."""

from tidehall.bots.conflux.choosing import choose

__all__ = ["choose"]
