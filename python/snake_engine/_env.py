"""One game of Snake, as a Gymnasium environment."""

import os
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from snake_engine import _checks, _native, _render
from snake_engine._options import RENDER_MODES, Observation, Options, allowed_actions, checked_render_mode

QUICK_TYPES = (int, np.int64)


class SnakeEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """Steer a snake to food, and keep it clear of the walls and of itself.

    ## Actions

    0 up, 1 right, 2 down, 3 left. A turn back into the neck is ignored, and the snake goes straight on.
    With `relative=True`: 0 straight, 1 right, 2 left.

    ## Observations

    All are `uint8`.

    - `"features"`, shape `(11,)`: flags for danger straight, right, left; heading up, right, down, left;
      and the nearest food being up, right, down, left.
    - `"window"`, shape `(window, window)`: the cells round the head, turned to face up if `relative`.
      0 floor, 1 food, 2 wall or beyond the edge, 3 own body, 4 own head, 5 other body, 6 other head,
      7 bonus, 8 portal. With a twist, a stone is 2, a crate 9, a mark 10, and where food hops next 11.
    - `"grid"`, shape `(5, height, width)`: walls 255 and portals 128; food 255 and bonus 128; own head 255;
      own body, rising from the tail to 255 at the head; rivals' heads 255 and bodies 128.

    ## Rewards

    `reward_step` for every step, plus `reward_point` for each point scored, plus `reward_crash` for a crash,
    plus `reward_win` for a win. By default a win pays 1 if there are rivals, and otherwise 0.

    ## Endings

    An episode is terminated by a crash or a win. A snake wins by outliving its rivals or, alone, by filling
    the board. An episode is truncated after `hunger` steps with no meal, by default 100 for each cell.

    ## Info

    `score`; `won`, which is true after the step that wins; and `action_mask`, which is 1 for each action
    that is obeyed and hits nothing now on the board.

    ## Setup

    `board` is a name, a size such as `"12x12"`, a path or board text. It, `rivals`, `rival` and every
    rule, such as `wrap` or `food`, are as on the command line, and `reset(seed=n)` starts
    `snake run --seed n`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 7}

    def __init__(
        self,
        *,
        board: str | os.PathLike[str] = "garden",
        observation: Observation = "features",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        checked = Options.from_keywords({"board": board, "observation": observation, **options})
        if checked.snakes is not None:
            raise TypeError(
                "this environment steers one snake, and so has no option 'snakes': give it 'rivals', or use "
                "snake_engine.parallel_env(snakes=...) or gymnasium.make_vec(..., snakes=...) for self-play"
            )
        settings = _native.Settings(checked)
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {**self.metadata, "render_fps": round(1000 / settings.step_millis)}
        self.observation_space = checked.observation_space(settings)
        self.action_space = gymnasium.spaces.Discrete(settings.action_count)
        self.serve_options = checked.for_serving()
        """What `serve` must be told about a policy that was trained here. Save it with the policy."""
        self._actions = frozenset(range(settings.action_count))
        self._game = _native.Single(settings)
        self._has_started = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts the game of `seed`. With none, the episode follows from the last one, or is random."""
        seed = _checks.seed(seed)
        super().reset(seed=seed)
        if seed is None and not self._has_started:
            seed = int(self.np_random.integers(2**64, dtype=np.uint64))
        self._has_started = True
        return self._game.reset(seed)

    def step(self, action: SupportsIndex) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        if not self._has_started:
            self._started()
        # The full check is slow, and these are the two types that nearly every action has.
        if type(action) not in QUICK_TYPES or action not in self._actions:
            action = _checks.action(action, len(self._actions))
        if result := self._game.step(action):
            return result
        raise ResetNeeded("the episode has ended: call reset() before the next step()")

    def render(self) -> Any:
        """Board text for `"ansi"`, and a picture of shape `(y, x, 3)` for `"rgb_array"`."""
        game = self._started()
        return _render.frame(self.render_mode, game.rows(), game.bodies())

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are safe now, or all in a dead end. sb3-contrib's MaskablePPO asks for this."""
        return allowed_actions(self._started().mask())

    def rows(self) -> list[str]:
        """The position, as rows of board text."""
        return self._started().rows()

    def advice(self, pilot: str = "expert") -> int:
        """The action that a built-in pilot would take here. Asking never changes the game."""
        return self._started().advice(_checks.pilot(pilot))

    def code(self) -> str:
        """The episode so far as a challenge code, which `snake replay` and the web app open."""
        return self._started().code()

    def _started(self) -> _native.Single:
        if not self._has_started:
            raise ResetNeeded("there is no game yet: call reset() first")
        return self._game
