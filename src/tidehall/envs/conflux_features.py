"""A seat's views of CONFLUX as numbers. Nothing here is handed the game, or its secrets."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tidehall.conflux.deal import AMOUNTS, PAIRS, SQUARES, WILD
from tidehall.conflux.game import BONUS
from tidehall.conflux.phrases import letters
from tidehall.conflux.view import View

_FACES = (*PAIRS, WILD)
_COVERED, _UP, _FACE = range(3)
_CELLS = _FACE + len(_FACES)
_MOST_MONEY = sum(AMOUNTS) + BONUS
_TOTALS = 6


class Features:
    """The layout for one list of phrases: a row for each square, the totals, the wrong guesses."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self.alphabet = "".join(sorted({each for phrase in phrases for each in letters(phrase)}))
        self._phrases = phrases
        self._row = _CELLS + 2 * len(self.alphabet)
        self.size = len(SQUARES) * self._row + _TOTALS + len(phrases)

    def of(self, views: Sequence[View], seat: int) -> NDArray[np.float32]:
        """The last view, with the faces and wrong guesses that any of them showed."""
        now = views[-1]
        squares, wrong, take = self._board(now), np.zeros(len(self._phrases)), 0
        for move in (view.last for view in views if view.last):
            for face in move.faces:
                squares[face.square - 1, _FACE + _FACES.index(face.card)] = 1
                take = face.take or take
            if move.kind == "wrong":
                wrong[self._phrases.index(move.text)] = 1
        totals = [
            now.money[seat] / _MOST_MONEY,
            now.money[1 - seat] / _MOST_MONEY,
            take / max(AMOUNTS),
            seat in now.due,
            now.offer_seconds is not None,
            now.guessing,
        ]
        return np.concatenate([squares.ravel(), totals, wrong], dtype=np.float32)

    def _board(self, now: View) -> NDArray[np.float32]:
        squares = np.zeros((len(SQUARES), self._row), np.float32)
        for row, cells in zip(squares, now.letters, strict=True):
            row[_COVERED] = cells is None
            for place, cell in enumerate(cells or ""):
                if cell != " ":
                    row[_CELLS + place * len(self.alphabet) + self.alphabet.index(cell)] = 1
        if now.last and now.last.kind == "pick":
            squares[[face.square - 1 for face in now.last.faces], _UP] = 1
        return squares
