"""Snake for reinforcement learning. Importing this package registers `snake_engine/Snake-v0`.

    env = gymnasium.make("snake_engine/Snake-v0", board="garden", observation="features")
    envs = gymnasium.make_vec("snake_engine/Snake-v0", num_envs=1024, observation="window")
    duel = snake_engine.parallel_env(snakes=2, board="11x11")

`SnakeEnv` describes the actions, observations, rewards and endings.
"""

from importlib.metadata import version
from typing import TYPE_CHECKING, Any

import gymnasium

from snake_engine._env import SnakeEnv
from snake_engine._serve import serve
from snake_engine._vector import SnakeVectorEnv

if TYPE_CHECKING:
    from snake_engine._parallel import SnakeParallelEnv

__all__ = ["SnakeEnv", "SnakeVectorEnv", "parallel_env", "serve"]
__version__ = version("snake-engine")

gymnasium.register(
    id="snake_engine/Snake-v0",
    entry_point="snake_engine:SnakeEnv",
    vector_entry_point="snake_engine:SnakeVectorEnv",
    # The environment checks its own arguments and the order of its calls. These wrappers would only slow it.
    disable_env_checker=True,
    order_enforce=False,
)


def parallel_env(snakes: int = 2, **options: Any) -> "SnakeParallelEnv":
    """A PettingZoo `ParallelEnv` in which you steer so many `snakes`. It takes the options of `SnakeEnv`."""
    try:
        from snake_engine._parallel import SnakeParallelEnv
    except ModuleNotFoundError as error:
        if error.name != "pettingzoo":
            raise
        advice = "parallel_env() needs PettingZoo: install it with `pip install pettingzoo`"
        raise ModuleNotFoundError(advice, name=error.name) from None
    return SnakeParallelEnv(snakes, **options)
