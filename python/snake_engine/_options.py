"""The options that all the environments share."""

import dataclasses
import difflib
import os
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from snake_engine import _board, _checks, _native

Observation = Literal["features", "window", "grid"]
HIGHEST_VALUES = {"features": 1, "window": 8, "grid": 255}
HIGHEST_WITH_TWISTS = HIGHEST_VALUES | {"window": 11}
RENDER_MODES = ["ansi", "rgb_array"]
MOST_SNAKES = 4
LARGEST_WINDOW = 255
LARGEST_COUNT = 2**63 - 1


@dataclasses.dataclass(kw_only=True)
class Options:
    """Once made, every field has been checked. `SnakeEnv` says what they mean.

    The game's rules are not listed here, as the engine lists them. Each that is given becomes an attribute.
    """

    board: str | os.PathLike[str] = "garden"
    snakes: int | None = None
    rivals: int | None = None
    rival: str | None = None
    observation: str = "features"
    window: int = 11
    relative: bool = False
    reward_point: float = 1.0
    reward_crash: float = -1.0
    reward_step: float = 0.0
    reward_win: float | None = None
    hunger: int | None = None
    max_episode_steps: int | None = None

    def __post_init__(self) -> None:
        self.board = _board.resolve(self.board)
        # As on the command line, naming a rival is enough to get one.
        rivals = int(self.rival is not None) if self.rivals is None else self.rivals
        self.rivals = _checks.integer("rivals", rivals, 0, MOST_SNAKES - 1)
        if self.snakes is not None:
            self.snakes = _checks.integer("snakes", self.snakes, 1, MOST_SNAKES)
            if self.snakes + self.rivals > MOST_SNAKES:
                asked = f"snakes={self.snakes} and rivals={self.rivals}"
                raise ValueError(f"a game holds at most {MOST_SNAKES} snakes, not {asked}")
        self.rival = _checks.pilot("hunter" if self.rival is None else self.rival)
        self.observation = _checks.choice("observation", self.observation, HIGHEST_VALUES)
        self.window = _checks.integer("window", self.window, 1, LARGEST_WINDOW)
        if self.window % 2 == 0:
            raise ValueError(f"window must be odd, so that the head is in the middle, not {self.window}")
        self.relative = _checks.flag("relative", self.relative)
        for name in ["reward_point", "reward_crash", "reward_step"]:
            setattr(self, name, _checks.real(name, getattr(self, name)))
        if self.reward_win is not None:
            self.reward_win = _checks.real("reward_win", self.reward_win)
        for name in ["hunger", "max_episode_steps"]:
            if getattr(self, name) is not None:
                setattr(self, name, _checks.integer(name, getattr(self, name), 1, LARGEST_COUNT))

    @classmethod
    def from_keywords(cls, keywords: dict[str, Any]) -> "Options":
        rules = _native.rules()
        known = [*(field.name for field in dataclasses.fields(cls)), *rules]
        for name in keywords.keys() - known:
            close = difflib.get_close_matches(name, known, n=1)
            hint = f"did you mean {close[0]!r}?" if close else f"the options are {', '.join(known)}"
            raise TypeError(f"{name!r} is not an option of Snake; {hint}")
        options = cls(**{name: value for name, value in keywords.items() if name not in rules})
        for name in keywords.keys() & rules:
            value, limits = keywords[name], rules[name]
            value = _checks.flag(name, value) if limits is None else _checks.integer(name, value, *limits)
            setattr(options, name, value)
        return options

    def for_serving(self) -> dict[str, Any]:
        """Those that decide what a policy sees, and what its actions mean."""
        return {"observation": self.observation, "relative": self.relative, "window": self.window}

    def observation_space(self, settings: _native.Settings) -> spaces.Space[Any]:
        highest = HIGHEST_WITH_TWISTS if settings.has_twists else HIGHEST_VALUES
        return spaces.Box(0, highest[self.observation], tuple(settings.shape), np.uint8)


def state_space(settings: _native.Settings) -> spaces.Box:
    """Planes for the walls and the food, and then for each snake's head and body."""
    return spaces.Box(0, 255, (2 + 2 * settings.snake_count, *settings.grid_shape[1:]), np.uint8)


def checked_render_mode(mode: object) -> str | None:
    return None if mode is None else _checks.choice("render_mode", mode, RENDER_MODES)


def allowed_actions(safe: NDArray[np.int8]) -> NDArray[np.bool_]:
    """The safe actions of one game or of a batch. A dead end allows all, as a learner must take one."""
    return np.where(safe.any(axis=-1, keepdims=True), safe != 0, True)
