"""Snake for reinforcement learning. Importing this package registers `snake_engine/Snake-v0`.

    env = gymnasium.make("snake_engine/Snake-v0", board="garden", observation="features")
    envs = gymnasium.make_vec("snake_engine/Snake-v0", num_envs=1024, observation="window")

`SnakeEnv` describes the actions, observations, rewards and endings.
"""

from importlib.metadata import version

import gymnasium

from snake_engine._env import SnakeEnv
from snake_engine._serve import serve
from snake_engine._vector import SnakeVectorEnv

__all__ = ["SnakeEnv", "SnakeVectorEnv", "serve"]
__version__ = version("snake-engine")

gymnasium.register(
    id="snake_engine/Snake-v0",
    entry_point="snake_engine:SnakeEnv",
    vector_entry_point="snake_engine:SnakeVectorEnv",
)
