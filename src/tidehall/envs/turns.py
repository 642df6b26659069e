"""What both environments share: agents, turns, rewards and rendering."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, Literal, TypeVar

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from tidehall import conflux, flut
from tidehall.rules import fields
from tidehall.rules.moves import Move

RenderMode = Literal["ansi", "human"]
Observation = dict[str, NDArray[Any]]
Env = AECEnv[str, Observation, int | None]
_Game = TypeVar("_Game", flut.Game, conflux.Game)

METADATA = {"render_modes": ["ansi", "human"], "is_parallelizable": False}


def wrapped(raw: Env) -> Env:
    """With the wrappers of PettingZoo's classic games, where an illegal move ends the game."""
    guarded = wrappers.TerminateIllegalWrapper(raw, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))


class Turns(Env, ABC, Generic[_Game]):
    """An environment in which agent `player_n` plays seat n of a game."""

    _game: _Game

    def __init__(
        self,
        *,
        players: int,
        actions: int,
        shape: tuple[int, ...],
        dtype: type[np.int8 | np.float32],
        render_mode: RenderMode | None,
    ) -> None:
        self.render_mode = fields.one_of("render_mode", render_mode, (None, "ansi", "human"))
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._actions = actions
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(actions)
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, 1, shape, dtype),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )

    @abstractmethod
    def _new_game(self, seed: int | None) -> _Game: ...

    @abstractmethod
    def _move(self, seat: int, action: int) -> Move: ...

    @abstractmethod
    def _legal(self, seat: int) -> Iterable[int]: ...

    @abstractmethod
    def _features(self, seat: int) -> NDArray[Any]: ...

    @abstractmethod
    def _picture(self) -> str: ...

    def _show(self, mover: int | None) -> None:
        """Called with each new position: after a seat's move, or with None at the start."""

    def _too_long(self) -> bool:
        return False

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._game = self._new_game(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {} for agent in self.agents}
        self._advance(None)

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not self.action_space(agent).contains(action):
            raise ValueError(f"an action must be from 0 to {self._actions - 1}, not {action}")
        seat = self.possible_agents.index(agent)
        self._game = self._game.play(self._move(seat, int(action)))
        if self._game.over:
            self.rewards = dict(zip(self.agents, self._final_rewards(), strict=True))
            self._accumulate_rewards()
        self._advance(seat)

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self._actions, np.int8)
        mask[list(self._legal(seat))] = 1
        return {"observation": self._features(seat), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return self._picture()
        if self.render_mode == "human":
            print(self._picture(), end="\n\n")
        else:
            logger.warn("render() needs an environment that was made with a render_mode")
        return None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo wants this of whatever renders."""

    def _advance(self, mover: int | None) -> None:
        over = self._game.over
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(self.agents, not over and self._too_long())
        if not over:
            self.agent_selection = self.possible_agents[self._game.turn]
        self._show(mover)
        if self.render_mode == "human":
            self.render()

    def _final_rewards(self) -> list[float]:
        """The winners share 1 and the others share -1, unless all are level."""
        winners, seats = self._game.winners, range(self._game.players)
        others = len(seats) - len(winners)
        if not winners or not others:
            return [0.0 for _ in seats]
        return [1 / len(winners) if seat in winners else -1 / others for seat in seats]

    def _status(self) -> str:
        if not self._game.over:
            return f"{self.possible_agents[self._game.turn]} to play"
        winners = " and ".join(self.possible_agents[seat] for seat in self._game.winners)
        return f"won by {winners}" if winners else "a draw"
