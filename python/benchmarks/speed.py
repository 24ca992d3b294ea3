"""Steps a second, from Python: random actions on 12×12 boards, resets included.

    pip install . jumanji dm-tree gymnasium-snake-game
    python python/benchmarks/speed.py

The peers are skipped if they are not installed. All take turns on one core, so that a busy moment
slows them alike, and each is timed by the CPU time of the process. Only the threads use the wall clock.
"""

import importlib.util
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import snake_engine

GAMES = 1024
ROUNDS = 5
ROUND_SECONDS = 0.2
JUMANJI = "Jumanji Snake-v1, batch"

# Plays for a moment, and returns how many steps that was.
Player = Callable[[], int]


def batch(observation: str, games: int = GAMES, threads: int = 1) -> Player:
    envs = gymnasium.make_vec(
        "snake_engine/Snake-v0", num_envs=games, board="12x12", observation=observation, threads=threads
    )
    envs.reset(seed=0)
    random = np.random.default_rng(0)
    actions = random.integers(4, size=(64, games))

    def play() -> int:
        # A new order each time, so that the processor cannot learn the games by heart.
        for row in random.permutation(len(actions)):
            envs.step(actions[row])
        return actions.size

    return play


def single(env: gymnasium.Env[Any, Any]) -> Player:
    env.reset(seed=0)
    random = np.random.default_rng(0)

    def play() -> int:
        for action in random.integers(4, size=2000).tolist():
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return 2000

    return play


def jumanji_batch(wrap: Callable[[Any], Any]) -> Player:
    """Jumanji under `jax.jit`, with one call from Python for each step."""
    import jax
    import jumanji

    env = wrap(jumanji.make("Snake-v1"))
    state, _ = jax.jit(env.reset)(jax.random.split(jax.random.PRNGKey(0), GAMES))
    actions = [jax.numpy.asarray(row) for row in np.random.default_rng(0).integers(4, size=(16, GAMES))]
    step = jax.jit(env.step)

    def play() -> int:
        nonlocal state
        for row in actions:
            state, _ = jax.block_until_ready(step(state, row))
        return len(actions) * GAMES

    return play


def peers() -> dict[str, Player]:
    players: dict[str, Player] = {}
    if importlib.util.find_spec("jumanji"):
        from jumanji.wrappers import AutoResetWrapper, VmapAutoResetWrapper, VmapWrapper

        ways = {"vmap": lambda env: VmapWrapper(AutoResetWrapper(env)), "loop": VmapAutoResetWrapper}
        players |= {f"{JUMANJI}, resets by {name}": jumanji_batch(wrap) for name, wrap in ways.items()}
    if importlib.util.find_spec("gymnasium_snake_game"):
        from gymnasium_snake_game import SnakeEnv

        players["gymnasium-snake-game, one game"] = single(SnakeEnv(width=12, height=12))
    return players


def medians(players: dict[str, Player], clock: Callable[[], float]) -> dict[str, float]:
    """Each player's steps a second. A first call, which compiles and warms up, does not count."""
    rates: dict[str, list[float]] = {name: [] for name in players}
    for play in players.values():
        play()
    for _ in range(ROUNDS):
        for name, play in players.items():
            steps, start = 0, clock()
            while (seconds := clock() - start) < ROUND_SECONDS:
                steps += play()
            rates[name].append(steps / seconds)
    return {name: statistics.median(values) for name, values in rates.items()}


def megabytes(observation: str, games: int) -> float:
    """How much a batch adds to the resident memory of a fresh process, on Linux."""
    program = f"""
import gymnasium, numpy, resource, snake_engine
resident = lambda: int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize()
random, before = numpy.random.default_rng(0), resident()
envs = snake_engine.SnakeVectorEnv({games}, board="12x12", observation="{observation}")
envs.reset(seed=0)
for _ in range(500):
    kept = envs.step(random.integers(4, size={games}))
print(resident() - before)
"""
    return int(subprocess.check_output([sys.executable, "-c", program])) / 1e6


def main() -> None:
    observations = ["window", "grid", "features"]
    sizes = [GAMES, 10 * GAMES]
    threaded = {f"window, {n} games, threads={t}": batch("window", n, t) for n in sizes for t in [1, 2]}
    for name, rate in medians(threaded, time.perf_counter).items():
        print(f"{name:44} {rate / 1e6:7.2f} million steps a second, by the wall clock")

    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    players = {f"{observation}, batch": batch(observation) for observation in observations}
    for observation in observations:
        env = gymnasium.make("snake_engine/Snake-v0", board="12x12", observation=observation)
        players[f"{observation}, one game"] = single(env)
    players["features, one game, no wrappers"] = single(snake_engine.SnakeEnv(board="12x12"))
    rates = medians(players | peers(), time.process_time)
    jumanji = max((rate for name, rate in rates.items() if name.startswith(JUMANJI)), default=None)
    for name, rate in rates.items():
        ratio = f", {rate / jumanji:5.1f} times Jumanji's best" if jumanji else ""
        print(f"{name:44} {rate / 1e6:7.2f} million steps a second{ratio}")

    if sys.platform == "linux":
        for observation in observations:
            print(
                observation, *(f"{megabytes(observation, n):.1f} MB for {n} games" for n in sizes), sep=", "
            )


if __name__ == "__main__":
    main()
