"""Several snakes that are steered from Python: PettingZoo's interface, and the batch."""

import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from helpers import OBSERVATIONS, TWISTS, assert_same, make, make_vec
from pettingzoo import ParallelEnv
from pettingzoo.utils import parallel_to_aec
from snake_engine import parallel_env

UP, RIGHT, DOWN, LEFT = range(4)
STRAIGHT, TURN_RIGHT = 0, 1
LANES = ">1....\n>2....\n>3....\n.....*"
SETUPS = [
    {},
    {"snakes": 3, "board": "9x7", "observation": "window", "relative": True, "hunger": 9},
    {"snakes": 4, "board": "gates", "observation": "grid", "bonus": True, "max_episode_steps": 30},
    {"snakes": 2, "board": "8x8", "rival": "rookie", "wrap": True, "food": 5},
    {"snakes": 1, "rival": "bfs"},
    *({"board": "10x10", "observation": "window", twist: True} for twist in TWISTS),
]


def started(seed=0, **options):
    env = parallel_env(**options)
    env.reset(seed=seed)
    return env


def step(env, *actions):
    """Rewards, terminations, truncations and who has won, each as a list."""
    *results, infos = env.step(dict(zip(env.agents, actions, strict=True)))[1:]
    return [*(list(result.values()) for result in results), [info["won"] for info in infos.values()]]


def follow(env, pilot, steps=200):
    return [env.step(env.advice(pilot)) for _ in range(steps) if env.agents]


# PettingZoo's tests import some of its own games in a way that it has deprecated.
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("setup", SETUPS)
def test_it_passes_pettingzoos_own_tests(setup):
    from pettingzoo.test import parallel_api_test, parallel_seed_test, state_test

    assert isinstance(parallel_env(**setup), ParallelEnv)
    parallel_api_test(parallel_env(**setup))
    parallel_seed_test(lambda: parallel_env(**setup))
    state_test(parallel_to_aec(parallel_env(**setup)), parallel_env(**setup))


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_the_first_agent_plays_as_the_single_environment_does(observation):
    options = {"board": "11x11", "observation": observation, "food": 3}
    duel, single = started(3, **options), make(rival="hunter", **options)
    single.reset(seed=3)
    for _ in range(60):
        actions = duel.advice("hunter")
        seen, reward, *_, info = (result["snake_0"] for result in duel.step(actions))
        assert info.pop("alive")
        assert_same((seen, reward, False, False, info), single.step(actions["snake_0"]))
    assert duel.code() == single.code()


def test_a_snake_leaves_when_it_crashes_and_the_last_one_wins():
    env = started(snakes=3, board=LANES, reward_step=0.25)
    assert step(env, UP, RIGHT, RIGHT) == [
        [-0.75, 0.25, 0.25],
        [True, False, False],
        [False] * 3,
        [False] * 3,
    ]
    assert env.agents == ["snake_1", "snake_2"]
    assert step(env, UP, RIGHT) == [[0.25, 0.25], [False, False], [False, False], [False, False]]
    assert step(env, UP, RIGHT) == [[-0.75, 1.25], [True, True], [False, False], [False, True]]
    assert env.agents == []


@pytest.mark.parametrize(
    ("board", "rewards", "won"),
    [
        (">1*#\n....\n>2.#\n*...", [0, -1], [True, False]),
        (">1.#\n....\n>2.#\n*...", [-1, -1], [False, False]),
    ],
)
def test_the_higher_score_wins_a_double_crash(board, rewards, won):
    env = started(board=board)
    step(env, RIGHT, RIGHT)
    assert step(env, RIGHT, RIGHT) == [rewards, [True, True], [False, False], won]


def test_a_snake_that_circles_starves():
    env = started(board=">1#...\n..#...\n###..*\n>2*...\n......", relative=True)
    step(env, TURN_RIGHT, STRAIGHT)
    results = [step(env, TURN_RIGHT, TURN_RIGHT) for _ in range(5 * (6 + 5) - 1)]
    assert not any(any(result[1]) for result in results[:-1])
    assert results[-1] == [[-1, 1], [True, True], [False, False], [False, True]]


@pytest.mark.parametrize("limit", ["hunger", "max_episode_steps"])
def test_a_game_that_is_cut_short_has_no_winner(limit):
    env = started(snakes=3, board=LANES, **{limit: 2})
    step(env, UP, RIGHT, RIGHT)
    assert step(env, RIGHT, RIGHT) == [[0, 0], [False, False], [True, True], [False, False]]
    assert env.agents == []


def test_a_maps_extra_snakes_are_rivals_who_can_win():
    env = started(board=">1....\n......\n>3...*\n......\n>2....")
    assert env.possible_agents == ["snake_0", "snake_1"]
    assert step(env, UP, DOWN) == [[-1, -1], [True, True], [False, False], [False, False]]


def test_the_state_shows_every_snake():
    env = started(board=LANES)
    state = env.state()
    assert state.shape == (8, 4, 6)
    assert np.argwhere(state[1]).tolist() == [[3, 5]]
    assert [state[2 + plane, plane // 2, :2].tolist() for plane in range(6)] == [[0, 255], [128, 255]] * 3
    assert np.count_nonzero(state) == 1 + 3 * 3


def test_it_renders():
    assert started(board=LANES, render_mode="ansi").render() == LANES + "\n"
    assert started(board=LANES, render_mode="rgb_array").render().shape == (64, 96, 3)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("setup", SETUPS)
def test_a_copy_goes_on_alike(setup, duplicate):
    env = started(2, **setup)
    follow(env, "rookie", 7)
    twin = duplicate(env)
    assert_same(follow(twin, "rookie"), follow(env, "rookie"))
    assert_same(twin.reset(), env.reset())


@pytest.mark.parametrize("mode", ["next-step", "same-step"])
@pytest.mark.parametrize("setup", SETUPS[:5])
def test_a_batch_plays_the_games_of_the_parallel_environment(setup, mode):
    games, snakes = 5, setup.get("snakes", 2)
    batch = make_vec(games * snakes, **{"snakes": snakes, **setup}, autoreset_mode=mode, threads=2)
    batch.reset(seed=7)
    envs, dice, ends = [started(7 + game, **setup) for game in range(games)], np.random.default_rng(0), 0
    for _ in range(80):
        actions = dice.integers(batch.single_action_space.n, size=(games, snakes))
        seen, rewards, terminated, truncated, info = batch.step(actions.ravel())
        for game, env in enumerate(envs):
            entries = {agent: game * snakes + snake for snake, agent in enumerate(env.possible_agents)}
            paid, shown = {}, None
            if env.agents:
                shown, paid, *_ = env.step(dict(zip(entries, actions[game], strict=True)))
                assert [terminated[it] or truncated[it] for it in entries.values()] == [
                    not env.agents
                ] * snakes
            if shown is None or (mode == "same-step" and not env.agents):
                shown, ends = env.reset()[0], ends + 1
            for agent, entry in entries.items():
                assert rewards[entry] == paid.get(agent, 0)
                assert_same(seen[entry], shown.get(agent, np.zeros_like(seen[entry])))
            assert (batch.rows(game), batch.state()[game].tolist()) == (env.rows(), env.state().tolist())
    assert ends > 2


def test_in_a_batch_a_snake_that_is_out_waits_for_the_others():
    envs = RecordEpisodeStatistics(make_vec(3, snakes=3, board=LANES, hunger=2))
    envs.reset(seed=0)
    _, rewards, terminated, _, info = envs.step([UP, RIGHT, RIGHT])
    assert (rewards.tolist(), terminated.any(), info["alive"].tolist()) == ([-1, 0, 0], False, [0, 1, 1])
    assert (envs.unwrapped.advice()[0], info["action_mask"][0].any()) == (0, False)
    _, _, terminated, truncated, info = envs.step([UP, RIGHT, RIGHT])
    assert (terminated.tolist(), truncated.tolist()) == ([1, 0, 0], [0, 1, 1])
    assert info["episode"]["r"].tolist() == [-1, 0, 0]


def test_a_batch_resets_whole_games():
    envs = make_vec(4, snakes=2, autoreset_mode="disabled")
    envs.reset(seed=[5, 9])
    envs.step([UP] * 4)
    with pytest.raises(ValueError, match="same for all the 2 snakes"):
        envs.reset(options={"reset_mask": np.array([True, False, False, False])})
    envs.reset(seed=0, options={"reset_mask": np.array([False, False, True, True])})
    assert envs.code(1) == started(1).code()
    assert envs.code(0) != started(0).code()


@pytest.mark.parametrize(
    ("make_it", "error", "cause"),
    [
        (lambda: parallel_env(5), ValueError, "snakes must be from 1 to 4"),
        (lambda: parallel_env(None), TypeError, "snakes must be one integer"),
        (lambda: parallel_env(3, rivals=2), ValueError, "at most 4 snakes"),
        (lambda: parallel_env(board=">1.#\n####\n####\n####"), ValueError, "no room for snake 2"),
        (lambda: parallel_env(threads=2), TypeError, "'threads' is an option of a batch"),
        (lambda: parallel_env(snaks=2), TypeError, "did you mean 'snakes'"),
        (lambda: make(snakes=2), TypeError, "parallel_env"),
        (lambda: make_vec(5, snakes=2), ValueError, "multiple of 2"),
        (lambda: make_vec(4, snakes=2).reset(seed=[1, 2, 3, 4]), ValueError, "4 seeds for 2 games"),
        (lambda: parallel_env().step({}), ResetNeeded, "call reset"),
        (lambda: parallel_env().state(), ResetNeeded, "call reset"),
    ],
)
def test_bad_input_is_named(make_it, error, cause):
    with pytest.raises(error, match=cause):
        make_it()


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ({"snake_0": 0}, "snake_1 is playing, but has no action"),
        ({"snake_0": 0, "snake_1": 4}, "snake_1's action must be from 0 to 3"),
        ({"snake_0": 0, "snake_1": 0.0}, "snake_1's action must be one integer"),
        ({"snake_0": 0, "snake_1": 0, "snake_2": 0}, "there is no agent 'snake_2'"),
        ([0, 0], "must be a dictionary"),
    ],
)
def test_bad_actions_move_no_snake(actions, cause):
    env = started()
    with pytest.raises((TypeError, ValueError), match=cause):
        env.step(actions)
    assert env.code() == started().code()


def test_a_bad_action_in_a_batch_names_its_snake():
    envs = make_vec(4, snakes=2)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="snake 0 of game 1 is 9"):
        envs.step([0, 0, 9, 0])


def test_only_the_parallel_environment_needs_pettingzoo():
    program = """
import sys; sys.modules["pettingzoo"] = None
import snake_engine
snake_engine.SnakeVectorEnv(2, snakes=2).reset()
snake_engine.parallel_env()
"""
    errors = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    ).stderr
    assert "pip install pettingzoo" in errors.splitlines()[-1]
