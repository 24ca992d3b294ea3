"""Trains a small neural network with Stable-Baselines3's PPO, and compares it with the built-in pilots.

pip install stable-baselines3
python examples/rl/ppo.py                 train, and save ppo_snake.zip
snake --pilot examples/rl/ppo_bot.py      watch the result
"""

import argparse
from collections.abc import Callable
from typing import Any

import numpy as np
import snake_engine
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_adapter import SnakeVecEnv
from stable_baselines3 import PPO
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecMonitor

MODEL_FILE = "ppo_snake.zip"
SEEING: dict[str, Any] = {"observation": "window", "window": 11, "relative": True}
HUNGER = 2000  # steps with no meal, after which a circling snake is stopped
TEST_GAMES = 100
TEST_SEED = 1_000_000

Policy = Callable[[snake_engine.SnakeVectorEnv, NDArray[np.uint8]], NDArray[np.int64]]


class FoodAndDanger(BaseFeaturesExtractor):  # type: ignore[misc,unused-ignore]
    """A window's numbers are labels, not amounts. The network gets two flags for each cell instead."""

    def __init__(self, space: spaces.Box) -> None:
        super().__init__(space, 2 * int(np.prod(space.shape)))

    def forward(self, windows: torch.Tensor) -> torch.Tensor:
        cells = windows.flatten(1)
        # One piece of food stands against dozens of walls, so it is made louder.
        return torch.cat([4.0 * (cells == 1), (cells == 2) | (cells == 3) | (cells == 5) | (cells == 6)], 1)


def mean_score(policy: Policy, board: str) -> float:
    """Plays the same new games for every policy, each to its end."""
    envs = snake_engine.SnakeVectorEnv(TEST_GAMES, board=board, hunger=HUNGER, **SEEING)
    seen, info = envs.reset(seed=TEST_SEED)
    scores, playing = info["score"], np.ones(TEST_GAMES, bool)
    while playing.any():
        seen, _, terminated, truncated, info = envs.step(policy(envs, seen))
        scores = np.where(playing, info["score"], scores)
        playing &= ~(terminated | truncated)
    return float(scores.mean())


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains Snake with PPO.")
    parser.add_argument("--steps", type=int, default=1_000_000, help="how long to train (default: 1000000)")
    parser.add_argument("--board", default="12x12", help="a name, a size or a map file (default: 12x12)")
    options = parser.parse_args()

    torch.set_num_threads(1)  # More threads only slow so small a network down.
    model = PPO(
        "MlpPolicy",
        VecMonitor(SnakeVecEnv(512, board=options.board, hunger=HUNGER, **SEEING)),
        learning_rate=lambda left: 2e-3 * left,
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        gamma=0.97,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"features_extractor_class": FoodAndDanger, "activation_fn": torch.nn.ReLU},
        seed=0,
        device="cpu",
        verbose=1,
    )
    model.learn(options.steps, log_interval=10)
    model.save(MODEL_FILE)

    policies: dict[str, Policy] = {
        "PPO": lambda envs, seen: model.predict(seen, deterministic=True)[0],
        "bfs": lambda envs, seen: envs.advice("bfs"),
        "expert": lambda envs, seen: envs.advice("expert"),
    }
    print(f"Saved {MODEL_FILE}. Mean score in {TEST_GAMES} new games on {options.board}:")
    for name, policy in policies.items():
        print(f"{name:>8} {mean_score(policy, options.board):6.1f}")


if __name__ == "__main__":
    main()
