"""Flut! at the live pace, as a PettingZoo environment."""

import numpy as np
from numpy.typing import NDArray

from tidehall import flut
from tidehall.envs.turns import METADATA, Env, RenderMode, Turns, wrapped
from tidehall.flut.board import FULL, Direction
from tidehall.rules.moves import Fill

__all__ = ["env", "raw_env"]


def env(
    width: int = 5,
    height: int = 5,
    players: int = 2,
    direction: Direction = "normal",
    borders: bool = True,
    render_mode: RenderMode | None = None,
) -> Env:
    return wrapped(FlutEnv(width, height, players, direction, borders, render_mode))


class FlutEnv(Turns[flut.Game]):
    """An action is a bucket's place in reading order."""

    def __init__(
        self,
        width: int = 5,
        height: int = 5,
        players: int = 2,
        direction: Direction = "normal",
        borders: bool = True,
        render_mode: RenderMode | None = None,
    ) -> None:
        self.metadata = METADATA | {"name": "flut_v0"}
        self._start = flut.Game(width, height, players, direction=direction, borders=borders)
        self._shape = (height, width, 1 + FULL * players)
        super().__init__(
            players=players,
            actions=width * height,
            shape=self._shape,
            dtype=np.int8,
            render_mode=render_mode,
        )

    def _new_game(self, seed: int | None) -> flut.Game:
        return self._start

    def _move(self, seat: int, action: int) -> Fill:
        return Fill(seat, self._game.board.name(action))

    def _legal(self, seat: int) -> list[int]:
        return self._game.board.fillable(seat) if self._game.fillings(seat) else []

    def _features(self, seat: int) -> NDArray[np.int8]:
        board, players = self._game.board, self._game.players
        # Owners count from the observer, so that one policy can play every seat.
        planes = [
            0 if owner is None else FULL * ((owner - seat) % players) + level
            for level, owner in zip(board.levels, board.owners, strict=True)
        ]
        return np.eye(self._shape[-1], dtype=np.int8)[planes].reshape(self._shape)

    def _picture(self) -> str:
        return f"{self._game}\n{self._status()}"


raw_env = FlutEnv
