"""CONFLUX as a PettingZoo environment."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from tidehall import conflux
from tidehall.conflux.deal import SQUARES, Deal
from tidehall.conflux.view import View, view
from tidehall.envs.conflux_features import Features
from tidehall.envs.turns import METADATA, Env, RenderMode, Turns, wrapped
from tidehall.phrases import built_in
from tidehall.rules import fields
from tidehall.rules.moves import Guess, Move, Pick, Solve

__all__ = ["env", "raw_env"]

_SOLVE = len(SQUARES)
_FIRST_GUESS = _SOLVE + 1
_MAX_MOVES = 1000


def env(
    phrases: Sequence[str] | None = None,
    max_moves: int = _MAX_MOVES,
    render_mode: RenderMode | None = None,
) -> Env:
    return wrapped(ConfluxEnv(phrases, max_moves, render_mode))


class ConfluxEnv(Turns[conflux.Game]):
    """The actions are the squares, then SOLVE PUZZLE, then a guess for each phrase."""

    def __init__(
        self,
        phrases: Sequence[str] | None = None,
        max_moves: int = _MAX_MOVES,
        render_mode: RenderMode | None = None,
    ) -> None:
        self.metadata = METADATA | {"name": "conflux_v0"}
        self.phrases = built_in.phrases() if phrases is None else tuple(phrases)
        if isinstance(phrases, str) or not self.phrases:
            raise ValueError('"phrases" must be a list of at least one phrase')
        if fields.whole_number("max_moves", max_moves) < 1:
            raise ValueError('"max_moves" must be at least 1')
        self._max_moves = max_moves
        self._layout = Features(self.phrases)
        self.alphabet = self._layout.alphabet
        self._chance = Random()
        self._shown: list[list[View]] = [[], []]
        super().__init__(
            players=conflux.Game.players,
            actions=_FIRST_GUESS + len(self.phrases),
            shape=(self._layout.size,),
            dtype=np.float32,
            render_mode=render_mode,
        )

    def _new_game(self, seed: int | None) -> conflux.Game:
        if seed is not None:
            # Trainers pass NumPy integers, which `Random` does not take.
            self._chance.seed(int(seed))
        return conflux.Game(Deal.drawn(self._chance.choice(self.phrases), self._chance))

    def _move(self, seat: int, action: int) -> Move:
        if action < _SOLVE:
            return Pick(seat, SQUARES[action])
        return Solve(seat) if action == _SOLVE else Guess(seat, self.phrases[action - _FIRST_GUESS])

    def _show(self, mover: int | None) -> None:
        # An agent looks only on its own turn, so its views pile up until it next acts.
        for seat, views in enumerate(self._shown):
            if mover in (None, seat):
                views.clear()
            views.append(view(self._game, seat))

    def _legal(self, seat: int) -> Sequence[int]:
        now = self._shown[seat][-1]
        if seat not in now.due:
            return []
        if now.guessing:
            return range(_FIRST_GUESS, self._actions)
        picks = [SQUARES.index(square) for square in now.legal]
        return picks if now.offer_seconds is None else [*picks, _SOLVE]

    def _features(self, seat: int) -> NDArray[np.float32]:
        return self._layout.of(self._shown[seat], seat)

    def _too_long(self) -> bool:
        return self._game.seq >= self._max_moves

    def _picture(self) -> str:
        first, second = self._game.money
        return f"{self._game}\n${first} to ${second}, {self._status()}"


raw_env = ConfluxEnv
