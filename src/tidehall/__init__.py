"""A game house for CONFLUX and Flut!. The rules are in `tidehall.conflux` and `tidehall.flut`."""

from tidehall.errors import BadRecord, IllegalMove, Refusal

__all__ = ["BadRecord", "IllegalMove", "Refusal"]
__version__ = "0.2.0"
