"""Many games of Snake, stepped together in Rust."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from snake_engine import _checks, _memory, _native, _render
from snake_engine._options import (
    LARGEST_COUNT,
    RENDER_MODES,
    Options,
    allowed_actions,
    checked_render_mode,
    state_space,
)

Observations: TypeAlias = NDArray[np.uint8]
Flags: TypeAlias = NDArray[np.bool_]

MAX_THREADS = 256


class SnakeVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """A batch that plays exactly as `num_envs` of `SnakeEnv` would, and takes the same options.

    A step releases the GIL, and shares the games out among `threads`. Every array that it returns is new.

    `autoreset_mode` says when a game that has ended starts again: in the `"next-step"`, which ignores its
    action; in the `"same-step"`, with its end in `info["final_obs"]`; or, if `"disabled"`, only by
    `reset(options={"reset_mask": ended})`.

    With `snakes`, it is a batch for self-play, whose games are those of `parallel_env`. Each snake is one of
    the `num_envs`: entry `i` is snake `i % snakes` of game `i // snakes`. The entries of a game end together.
    Until then, a snake that is out has no reward and sees only zeros, and its `info["alive"]` is false.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 7, "autoreset_mode": AutoresetMode.NEXT_STEP}
    single_action_space: gymnasium.spaces.Discrete[np.int64]

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        checked = Options.from_keywords(options)
        settings = _native.Settings(checked)
        self.num_envs = _checks.integer("num_envs", num_envs, 1, LARGEST_COUNT)
        self.snakes = checked.snakes or 1
        """How many entries each game has."""
        self.games, spare = divmod(self.num_envs, self.snakes)
        if spare:
            raise ValueError(
                f"num_envs counts the snakes, so it must be a multiple of {self.snakes}, not {num_envs}"
            )
        threads = _checks.integer("threads", threads, 1, MAX_THREADS)
        self.render_mode = checked_render_mode(render_mode)
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        fps = round(1000 / settings.step_millis)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode, "render_fps": fps}

        self.single_observation_space = checked.observation_space(settings)
        self.single_action_space = gymnasium.spaces.Discrete(settings.action_count)
        self.single_state_space = state_space(settings)
        # The batch's Box keeps four arrays as large as the observations.
        bytes_per_entry = settings.bytes_per_game // self.snakes + 4 * int(np.prod(settings.shape))
        _memory.check_fits(self.num_envs, bytes_per_entry)
        self._games = _native.Batch(settings, self.games, threads)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.serve_options = checked.for_serving()
        self._shape = (self.num_envs, *settings.shape)
        self._grids_shape = (self.games, settings.snake_count, *settings.grid_shape)
        self._all = np.ones(self.num_envs, np.bool_)
        self._has_started = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """With `seed=n`, game `i` gets the seed `n + i`. A list gives each game its own."""
        seeds, chosen = self._seeds(seed), self._reset_mask(options)
        observations = np.empty(self._shape, np.uint8)
        if isinstance(seed, int | np.integer):
            super().reset(seed=seeds[0])
        if not self._has_started:
            fresh = self.np_random.integers(2**64, size=self.games, dtype=np.uint64).tolist()
            seeds = [spare if given is None else given for given, spare in zip(seeds, fresh, strict=True)]
        info = self._games.reset(self._by_game(chosen), seeds, True, observations)
        self._masks, self._has_started = info["action_mask"], True
        return observations, _info_of_some(info, chosen)

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[Any], Flags, Flags, dict[str, Any]]:
        games, checked = self._started(), self._checked(actions)
        if self.autoreset_mode is AutoresetMode.DISABLED and (game := games.first_ended()) is not None:
            raise ResetNeeded(f"game {game} has ended: call reset(options={{'reset_mask': ended}}) first")
        observations = np.empty(self._shape, np.uint8)
        rewards, terminated, truncated, info = games.step(checked, observations)
        if self.autoreset_mode is AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            final = _final_info(observations, info, ended)
            for key, values in games.reset(self._by_game(ended), None, False, observations).items():
                np.copyto(info[key].T, values.T, where=ended)
            info |= final
        self._masks = info["action_mask"]
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...]:
        """One frame for each game."""
        games, numbers = self._started(), range(self.games)
        return tuple(_render.frame(self.render_mode, games.rows(i), games.bodies(i)) for i in numbers)

    def state(self) -> NDArray[np.uint8]:
        """Each whole game: the planes of `"grid"` for walls and food, and then each snake's head and body."""
        grids = np.empty(self._grids_shape, np.uint8)
        self._started().write_grids(grids)
        snakes = grids[:, :, 2:4].reshape(self.games, -1, *grids.shape[3:])
        return np.concatenate([grids[:, 0, :2], snakes], axis=1)

    def action_masks(self) -> Flags:
        """Which actions are safe now for each snake, or all in a dead end."""
        self._started()
        return allowed_actions(self._masks)

    def advice(self, pilot: str = "expert") -> NDArray[np.int64]:
        """The action that a built-in pilot would take for each snake. It is 0 for one that plays no more."""
        return self._started().advice(_checks.pilot(pilot))

    def rows(self, game: int) -> list[str]:
        """One game's position, as rows of board text."""
        return self._started().rows(_checks.integer("game", game, 0, self.games - 1))

    def code(self, game: int) -> str:
        """One game's episode so far, as a challenge code."""
        return self._started().code(_checks.integer("game", game, 0, self.games - 1))

    def _started(self) -> _native.Batch:
        if not self._has_started:
            raise ResetNeeded("there are no games yet: call reset() first")
        return self._games

    def _by_game(self, flags: Flags) -> Flags:
        return flags[:: self.snakes].copy()

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        array = np.asarray(actions)
        if array.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}")
        return np.ascontiguousarray(array, np.int64)

    def _seeds(self, seed: object) -> list[int | None]:
        if isinstance(seed, list | tuple | range) or (isinstance(seed, np.ndarray) and seed.ndim > 0):
            if len(seed) != self.games:
                raise ValueError(f"there are {len(seed)} seeds for {self.games} games")
            return [_checks.seed(one) for one in seed]
        first = _checks.seed(seed)
        return [None if first is None else (first + game) % 2**64 for game in range(self.games)]

    def _reset_mask(self, options: dict[str, Any] | None) -> Flags:
        if options is None or "reset_mask" not in options:
            return self._all
        mask = np.array(options["reset_mask"])
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {mask.shape} of {mask.dtype}")
        if (mask != self._by_game(mask).repeat(self.snakes)).any():
            raise ValueError(f"reset_mask must be the same for all the {self.snakes} snakes of a game")
        if not mask.all():
            self._started()
        return mask


def _autoreset_mode(value: object) -> AutoresetMode:
    """Takes the member, its value `"SameStep"`, or its name as `"same-step"` or `"SAME_STEP"`."""
    word = str(value.value if isinstance(value, AutoresetMode) else value).replace("-", "").replace("_", "")
    for mode in AutoresetMode:
        if word.lower() == mode.value.lower():
            return mode
    raise ValueError(f"autoreset_mode must be 'next-step', 'same-step' or 'disabled', not {value!r}")


def _info_of_some(info: dict[str, Any], which: Flags) -> dict[str, Any]:
    """A copy in which the other entries are zero, and are marked as missing."""
    return {key: (values.T * which).T for key, values in info.items()}


def _final_info(observations: Observations, info: dict[str, Any], ended: Flags) -> dict[str, Any]:
    last = np.empty(len(ended), object)
    last[ended] = np.fromiter(observations[ended], object)
    final = _info_of_some(info, ended)
    return {"final_obs": last, "_final_obs": ended.copy(), "final_info": final, "_final_info": ended.copy()}
