"""Trains with Ray RLlib, which collects games in worker processes on one machine or many.

    pip install "ray[rllib]" torch
    python examples/rl/rllib.py

For a cluster, install snake_engine on every machine, set RAY_ADDRESS, and raise `num_env_runners`.
"""

from typing import Any

import gymnasium
import numpy as np
from ray.rllib.algorithms.ppo import PPOConfig
from ray.tune.registry import register_env


def make_env(options: dict[str, Any]) -> gymnasium.Env[Any, Any]:
    # The name before the colon is imported first, which registers the environment in each worker.
    env = gymnasium.make("snake_engine:snake_engine/Snake-v0", **options)
    # RLlib's default networks take floats.
    return gymnasium.wrappers.DtypeObservation(env, np.float32)


def main() -> None:
    register_env("snake", make_env)
    algorithm = (
        PPOConfig()
        .environment("snake", env_config={"board": "12x12", "relative": True, "hunger": 500})
        .env_runners(num_env_runners=2, num_envs_per_env_runner=16)
        .training(lr=1e-3, gamma=0.9, num_epochs=4, minibatch_size=500)
        .debugging(seed=0)
        .build_algo()
    )
    for _ in range(10):
        results = algorithm.train()["env_runners"]
        steps, reward = results["num_env_steps_sampled_lifetime"], results["episode_return_mean"]
        print(f"{steps:8.0f} steps, mean return {reward:5.1f}")
    algorithm.stop()


if __name__ == "__main__":
    main()
