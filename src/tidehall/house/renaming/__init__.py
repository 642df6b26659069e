"""Giving an account another name, wherever the old one is stored."""

from tidehall.house.renaming.seats import Namesakes, namesakes
from tidehall.house.renaming.steps import begin, finish

__all__ = ["Namesakes", "begin", "finish", "namesakes"]
