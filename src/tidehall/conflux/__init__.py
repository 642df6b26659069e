"""The rules of CONFLUX: match money squares from memory to uncover a phrase.

>>> Game.dealt("A penny for your thoughts", seed=1)
<conflux.Game $0 to $0, seat 0 to play>
"""

from tidehall.conflux.game import Game

__all__ = ["Game"]
