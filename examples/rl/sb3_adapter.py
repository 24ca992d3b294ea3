"""Lets Stable-Baselines3 use the batch that steps in Rust. Copy this file into your project."""

from typing import Any

import numpy as np
import snake_engine
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

Step = tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]


class SnakeVecEnv(VecEnv):  # type: ignore[misc,unused-ignore]
    """Takes the options of `snake_engine.SnakeVectorEnv`."""

    def __init__(self, num_envs: int, **options: Any) -> None:
        # Stable-Baselines3 expects a game that ends to start again in the same step.
        self.envs = snake_engine.SnakeVectorEnv(num_envs, autoreset_mode="same-step", **options)
        super().__init__(num_envs, self.envs.single_observation_space, self.envs.single_action_space)

    def reset(self) -> NDArray[np.uint8]:
        observations, _ = self.envs.reset(seed=self._seeds[: self.envs.games])
        self._reset_seeds()
        return observations

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.actions = actions

    def step_wait(self) -> Step:
        observations, rewards, terminated, truncated, info = self.envs.step(self.actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{"score": score, "won": False} for score in info["score"].tolist()]
        for game in np.flatnonzero(ended):
            infos[game] = {
                "score": int(info["final_info"]["score"][game]),
                "won": bool(info["final_info"]["won"][game]),
                "terminal_observation": info["final_obs"][game],
                "TimeLimit.truncated": bool(truncated[game] and not terminated[game]),
            }
        return observations, rewards.astype(np.float32), ended, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> list[NDArray[np.uint8]]:
        return list(self.envs.render())

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise NotImplementedError("the games are not Python objects: give options when making the batch")

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        # MaskablePPO asks each game for its mask.
        if method_name == "action_masks":
            return list(self.envs.action_masks()[list(self._get_indices(indices))])
        raise NotImplementedError("the games are not Python objects: call the batch, which is `.envs`")
