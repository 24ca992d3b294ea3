"""Runs a trained policy as a bot."""

import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from snake_engine import _checks, _native
from snake_engine._options import Observation, Options


def serve(
    policy: Callable[[NDArray[np.uint8]], SupportsIndex],
    observation: Observation = "features",
    relative: bool = False,
    window: int = 11,
) -> None:
    """Plays as a bot, for `snake --pilot my_agent.py` or a tournament, until the input closes.

    `policy` is given the observations that it was trained on, and returns an action. Pass the same
    `observation`, `relative` and `window` as in training. What it prints goes to the bot's log.
    """
    if not callable(policy):
        raise TypeError(f"policy must be a function from an observation to an action, not {policy!r}")
    options = Options(observation=observation, relative=relative, window=window)
    reader = _native.TurnReader(options.observation, options.window, options.relative)
    if sys.stdin.isatty():
        print(f"This is a bot. Watch it with: snake --pilot {sys.argv[0]}", file=sys.stderr)
        return
    moves = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in filter(str.strip, sys.stdin):
            action = _checks.action(policy(_observe(reader, line)), 3 if options.relative else 4)
            print(reader.letter(action), file=moves, flush=True)


def _observe(reader: _native.TurnReader, line: str) -> NDArray[np.uint8]:
    try:
        turn = json.loads(line)
        bonus = turn["bonus"] and tuple(turn["bonus"]["cell"])
        return reader.observe(_as_map(turn), turn["wrap"], turn["snakes"][turn["you"]]["heading"], bonus)
    except (LookupError, OverflowError, TypeError, ValueError) as error:
        raise ValueError(f"this line is not a turn of Snake ({error!r}): {line[:80]!r}") from None


def _as_map(turn: dict[str, Any]) -> str:
    """The board as a map: with no bonus, with the bot as snake 1, and with no gap in the heads' numbers."""
    rivals = [index for index, snake in enumerate(turn["snakes"]) if snake["body"] and index != turn["you"]]
    numbers = {str(old + 1): str(new + 1) for new, old in enumerate([turn["you"], *rivals])}
    return "\n".join(turn["board"]).translate(str.maketrans({**numbers, "$": "."}))
