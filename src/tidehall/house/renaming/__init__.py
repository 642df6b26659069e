"""Giving an account, or someone at its screen, another name, wherever the old one is stored."""

from tidehall.house.renaming.local_players import rename_players
from tidehall.house.renaming.seats import Namesakes, namesakes
from tidehall.house.renaming.steps import begin, finish

__all__ = ["Namesakes", "begin", "finish", "namesakes", "rename_players"]
