"""The rules of Flut!: fill buckets by thirds until they flood their neighbours.

>>> game = Game(width=3, height=3, players=2).fill("b2").fill("a1").fill("b2")
>>> print(game)
    a   b   c
 1 1.. ... ...
 2 ... 00. ...
 3 ... ... ...
"""

from tidehall.flut.game import Game

__all__ = ["Game"]
