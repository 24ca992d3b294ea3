"""Steps a second, from Python: 12×12 boards, resets included.

    pip install . jumanji dm-tree gymnasium-snake-game
    python python/benchmarks/speed.py

Long snakes replay whole games of the expert, as in the later part of training. Random moves give short ones.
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
from numpy.typing import NDArray

GAMES = 1024
SIZES = [GAMES, 10 * GAMES]
OBSERVATIONS = ["window", "grid", "features"]
ROUNDS = 5
ROUND_SECONDS = 0.2
JUMANJI = "Jumanji Snake-v1"

# Plays for a moment, and returns how many steps that was.
Player = Callable[[], int]


def make_batch(games: int = GAMES, **options: Any) -> snake_engine.SnakeVectorEnv:
    return snake_engine.SnakeVectorEnv(games, board="12x12", **options)


def experts_moves() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The expert's actions, absolute and relative, until half the games have filled the board."""
    envs = make_batch()
    seen, _ = envs.reset(seed=0)
    absolute, relative, lengths, ended = [], [], [], 0
    while ended < GAMES // 2:
        absolute.append(envs.advice("expert"))
        quarter_turns = (absolute[-1] - seen[:, 3:7].argmax(axis=1)) % 4
        relative.append(np.array([0, 1, 0, 2])[quarter_turns])
        seen, _, terminated, _, info = envs.step(absolute[-1])
        lengths.append(3 + info["score"].mean())
        ended += int(terminated.sum())
    print(f"The expert's {len(lengths)} steps have a mean length of {np.mean(lengths):.0f}.")
    return np.array(absolute), np.array(relative)


def long_snakes(actions: NDArray[np.int64], **options: Any) -> Player:
    envs = make_batch(**options)

    def play() -> int:
        envs.reset(seed=0)
        for row in actions:
            envs.step(row)
        return actions.size

    return play


def random_moves(games: int = GAMES, **options: Any) -> Player:
    envs = make_batch(games, **options)
    envs.reset(seed=0)
    random = np.random.default_rng(0)
    actions = random.integers(envs.single_action_space.n, size=(64, games))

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


def jumanji_batch(wrap: Callable[[Any], Any], crashes: bool) -> Player:
    """Jumanji under `jax.jit`, with one call from Python for each step.

    Its snakes move at random, or else never crash, as the expert's do not: they circle on four cells.
    """
    import jax
    import jumanji

    env = wrap(jumanji.make("Snake-v1"))
    start, _ = jax.jit(env.reset)(jax.random.split(jax.random.PRNGKey(0), GAMES))
    step, random = jax.jit(env.step), np.random.default_rng(0)
    state, actions = start, []
    for _ in range(32):
        row, column = np.asarray(state.head_position.row), np.asarray(state.head_position.col)
        circling = np.array([[1, 2], [0, 3]])[row % 2, column % 2]
        actions.append(jax.numpy.asarray(random.integers(4, size=GAMES) if crashes else circling))
        state, _ = step(state, actions[-1])

    def play() -> int:
        state = start
        for row in actions:
            state, _ = jax.block_until_ready(step(state, row))
        return len(actions) * GAMES

    return play


def peers() -> dict[str, Player]:
    players: dict[str, Player] = {}
    if importlib.util.find_spec("jumanji"):
        from jumanji.wrappers import AutoResetWrapper, VmapAutoResetWrapper, VmapWrapper

        ways = {"vmap": lambda env: VmapWrapper(AutoResetWrapper(env)), "loop": VmapAutoResetWrapper}
        for name, wrap in ways.items():
            players[f"{JUMANJI}, {name}, no crashes"] = jumanji_batch(wrap, crashes=False)
            players[f"{JUMANJI}, {name}, random moves"] = jumanji_batch(wrap, crashes=True)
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


def compare_on_one_core() -> None:
    absolute, relative = experts_moves()
    players: dict[str, Player] = {}
    for observation in OBSERVATIONS:
        players[f"{observation}, long snakes"] = long_snakes(absolute, observation=observation)
        players[f"{observation}, random moves"] = random_moves(observation=observation)
        players[f"{observation}, random moves, self-play"] = random_moves(observation=observation, snakes=2)
        env = gymnasium.make("snake_engine/Snake-v0", board="12x12", observation=observation)
        players[f"{observation}, one game"] = single(env)
    players["relative window, long snakes"] = long_snakes(relative, observation="window", relative=True)
    players["relative window, random moves"] = random_moves(observation="window", relative=True)
    rates = medians(players | peers(), time.process_time)
    jumanji = max((rate for name, rate in rates.items() if name.startswith(JUMANJI)), default=None)
    for name, rate in rates.items():
        ratio = f", {rate / jumanji:5.1f} times Jumanji's best" if jumanji else ""
        print(f"{name:44} {rate / 1e6:7.2f} million steps a second{ratio}")


def compare_threads() -> None:
    players = {
        f"window, {games} games, threads={threads}": random_moves(
            games, observation="window", threads=threads
        )
        for games in SIZES
        for threads in [1, 2]
    }
    for name, rate in medians(players, time.perf_counter).items():
        print(f"{name:44} {rate / 1e6:7.2f} million steps a second, by the wall clock")


def main() -> None:
    if sys.platform == "linux":
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {min(cores)})
    compare_on_one_core()
    if sys.platform == "linux":
        os.sched_setaffinity(0, cores)
        for observation in OBSERVATIONS:
            print(
                observation, *(f"{megabytes(observation, n):.1f} MB for {n} games" for n in SIZES), sep=", "
            )
    compare_threads()


if __name__ == "__main__":
    main()
