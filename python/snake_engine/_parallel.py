"""One game of several snakes, as a PettingZoo environment."""

import copy
from collections.abc import Mapping
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from snake_engine import _checks
from snake_engine._options import MOST_SNAKES, RENDER_MODES
from snake_engine._vector import SnakeVectorEnv

Observations: TypeAlias = dict[str, NDArray[np.uint8]]
Infos: TypeAlias = dict[str, dict[str, Any]]
Step: TypeAlias = tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]


class SnakeParallelEnv(ParallelEnv[str, NDArray[np.uint8], SupportsIndex]):
    """Steer the agents `snake_0`, `snake_1` and so on, which all move at once.

    The options, actions, observations and rewards are those of `SnakeEnv`. Each agent sees its own snake as
    "own", and every other snake as a rival.

    ## Endings

    The game is judged as in a tournament. The snake that outlives the others wins. Of the last two, one that
    goes 5 × (width + height) steps without a meal starves, which costs `reward_crash`. If nobody outlives the
    others, the higher score wins.

    A snake that crashes or starves is terminated, sees only zeros, and leaves `agents`. The rest are
    terminated when the game ends. They are truncated, with no winner, after `max_episode_steps`, or after
    `hunger` steps in which no agent ate.

    ## Info

    `score`, `won` and `action_mask`, as in `SnakeEnv`; and `alive`, which is false for a snake that is out.
    """

    metadata = {"name": "snake_v0", "render_modes": RENDER_MODES, "render_fps": 7, "is_parallelizable": True}

    def __init__(self, snakes: int = 2, **options: Any) -> None:
        snakes = _checks.integer("snakes", snakes, 1, MOST_SNAKES)
        if for_batches := sorted(options.keys() & {"num_envs", "threads", "autoreset_mode"}):
            raise TypeError(
                f"{for_batches[0]!r} is an option of a batch: use gymnasium.make_vec(..., snakes=...)"
            )
        # It is a batch of one game, so the two cannot differ.
        self._batch = batch = SnakeVectorEnv(snakes, snakes=snakes, autoreset_mode="disabled", **options)
        self.possible_agents = [f"snake_{index}" for index in range(snakes)]
        self.agents = []
        # Each agent has spaces of its own, which can be seeded apart.
        self.observation_spaces = {
            it: copy.deepcopy(batch.single_observation_space) for it in self.possible_agents
        }
        self.action_spaces = {it: copy.deepcopy(batch.single_action_space) for it in self.possible_agents}
        self.state_space = batch.single_state_space
        self.render_mode = batch.render_mode
        self.metadata = {**self.metadata, "render_fps": batch.metadata["render_fps"]}
        self.serve_options = batch.serve_options
        """What `serve` must be told about a policy that was trained here. Save it with the policy."""
        self._action_count = int(batch.single_action_space.n)
        self._indices = {agent: index for index, agent in enumerate(self.possible_agents)}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Starts the game of `seed`. With none, the episode follows from the last one, or is random."""
        seen, info = self._batch.reset(seed=_checks.seed(seed))
        self.agents = self.possible_agents.copy()
        return self._by_agent(seen), self._infos(info)

    def step(self, actions: Mapping[str, SupportsIndex]) -> Step:
        """Needs an action for each of `agents`, and ignores one for an agent that has left."""
        seen, rewards, terminated, truncated, info = self._batch.step(self._checked(actions))
        terminations = self._by_agent((terminated | ~info["alive"]).tolist())
        truncations = self._by_agent(truncated.tolist())
        step = (
            self._by_agent(seen),
            self._by_agent(rewards.tolist()),
            terminations,
            truncations,
            self._infos(info),
        )
        self.agents = [agent for agent in self.agents if not (terminations[agent] or truncations[agent])]
        return step

    def state(self) -> NDArray[np.uint8]:
        """The whole game: the planes of `"grid"` for walls and food, and then each snake's head and body."""
        state: NDArray[np.uint8] = self._batch.state()[0]
        return state

    def render(self) -> Any:
        """Board text for `"ansi"`, and a picture of shape `(y, x, 3)` for `"rgb_array"`."""
        return self._batch.render()[0]

    def rows(self) -> list[str]:
        """The position, as rows of board text. The head of `snake_0` is `1`."""
        return self._batch.rows(0)

    def advice(self, pilot: str = "expert") -> dict[str, int]:
        """The action that a built-in pilot would take for each of `agents`. Asking never changes the game."""
        return self._by_agent(self._batch.advice(pilot).tolist())

    def code(self) -> str:
        """The episode so far as a challenge code, which `snake replay` and the web app open."""
        return self._batch.code(0)

    def _checked(self, actions: Mapping[str, SupportsIndex]) -> list[int]:
        if not self.agents:
            raise ResetNeeded("no agent is playing: call reset() before the next step()")
        if not isinstance(actions, Mapping):
            raise TypeError(
                f"actions must be a dictionary with an action for each of {self.agents}, not {actions!r}"
            )
        for agent in actions.keys() - self._indices:
            raise ValueError(f"there is no agent {agent!r}: the agents are {', '.join(self.possible_agents)}")
        checked = [0] * len(self._indices)
        for agent in self.agents:
            if agent not in actions:
                raise ValueError(f"{agent} is playing, but has no action")
            checked[self._indices[agent]] = _checks.integer(
                f"{agent}'s action", actions[agent], 0, self._action_count - 1
            )
        return checked

    def _by_agent(self, values: Any) -> dict[str, Any]:
        return {agent: values[self._indices[agent]] for agent in self.agents}

    def _infos(self, info: dict[str, Any]) -> Infos:
        columns = info["score"].tolist(), info["won"].tolist(), info["alive"].tolist(), info["action_mask"]
        keys = ["score", "won", "alive", "action_mask"]
        return self._by_agent([dict(zip(keys, values, strict=True)) for values in zip(*columns, strict=True)])
