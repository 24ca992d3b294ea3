"""Trains a duellist that only ever plays against itself, with sb3-contrib's MaskablePPO.

pip install sb3-contrib
python examples/rl/self_play.py                          train, or go on training
snake tournament examples/rl/self_play_bot.py rookie     rank the result
snake --rival examples/rl/self_play_bot.py               play against it

Each snake sees the board as its own, so one network steers both, and learns from both.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import snake_engine
import torch
from gymnasium import spaces
from sb3_adapter import SnakeVecEnv
from sb3_contrib import MaskablePPO
from sb3_training import TEST_GAMES, TEST_SEED, train
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecMonitor

# It lies beside the bot, as a tournament gives a bot only its own folder.
MODEL_FILE = Path(__file__).with_name("self_play_snake.zip")
SEEING: dict[str, Any] = {"observation": "window", "window": 21, "relative": True}
FOOD, WALL, OTHER_BODY, OTHER_HEAD = 1, 2, 5, 6
NEAR = 9


class NearAndFar(BaseFeaturesExtractor):  # type: ignore[misc,unused-ignore]
    """Flags for each cell near the head. Of the rest, only the rows and columns that hold food."""

    def __init__(self, space: spaces.Box) -> None:
        super().__init__(space, 3 * NEAR * NEAR + 2 * space.shape[0])

    def forward(self, windows: torch.Tensor) -> torch.Tensor:
        far = (windows.shape[1] - NEAR) // 2
        near = windows[:, far:-far, far:-far].flatten(1)
        blocked = (near >= WALL) & (near <= OTHER_HEAD)
        # One head or one piece of food stands against dozens of walls, so it is made louder.
        head, food = 3.0 * (near == OTHER_HEAD), 3.0 * (windows == FOOD)
        return torch.cat([blocked, near == OTHER_BODY, head, food.amax(1), food.amax(2)], 1)


def wins_against(rival: str, model: Any, board: str) -> int:
    """In how many new games the model beats a built-in pilot, by the rules of a tournament."""
    envs = snake_engine.SnakeVectorEnv(TEST_GAMES, snakes=1, rival=rival, board=board, **SEEING)
    seen, _ = envs.reset(seed=TEST_SEED)
    wins, playing = 0, np.ones(TEST_GAMES, bool)
    while playing.any():
        actions, _ = model.predict(seen, action_masks=envs.action_masks(), deterministic=True)
        seen, _, terminated, truncated, info = envs.step(actions)
        wins += int((playing & info["won"]).sum())
        playing &= ~(terminated | truncated)
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a duellist by self-play.")
    parser.add_argument("--steps", type=int, default=6_000_000, help="how long to train (default: 6000000)")
    parser.add_argument("--board", default="garden", help="a name, a size or a map file (default: garden)")
    options = parser.parse_args()

    # 1,024 snakes, which are 512 duels. A meal pays a little, as staying alive matters more.
    duels = SnakeVecEnv(1024, snakes=2, board=options.board, reward_point=0.07, **SEEING)
    model = MaskablePPO(
        "MlpPolicy",
        VecMonitor(duels),
        learning_rate=lambda left: 2e-3 * left,
        n_steps=32,
        batch_size=2048,
        n_epochs=2,
        gamma=0.98,
        gae_lambda=0.9,
        ent_coef=0.005,
        policy_kwargs={
            "features_extractor_class": NearAndFar,
            "net_arch": [128, 64],
            "activation_fn": torch.nn.ReLU,
        },
        seed=0,
        device="cpu",
        verbose=1,
    )
    train(model, options.steps, MODEL_FILE)
    for rival in ["rookie", "hunter"]:
        print(
            f"It won {wins_against(rival, model, options.board)} of {TEST_GAMES} new games against {rival}."
        )


if __name__ == "__main__":
    main()
