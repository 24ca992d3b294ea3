"""The native batch, against Gymnasium's own loop over single games."""

import copy
import multiprocessing
import pickle
import sys
import threading

import gymnasium
import numpy as np
import pytest
import snake_engine
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector
from helpers import ID, OBSERVATIONS, SETUPS, assert_same, make_vec

GAMES = 37


def singly(mode=AutoresetMode.NEXT_STEP, **options):
    return gymnasium.make_vec(ID, GAMES, "sync", vector_kwargs={"autoreset_mode": mode}, **options)


def play(envs, steps):
    actions = np.random.default_rng(0).integers(envs.single_action_space.n, size=(steps, envs.num_envs))
    return [envs.step(row) for row in actions]


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("observation", OBSERVATIONS)
@pytest.mark.parametrize(("threads", "setup"), list(enumerate(SETUPS[:6], 1)))
def test_it_equals_the_same_games_played_singly(setup, observation, mode, threads):
    options = {"observation": observation, "relative": threads % 2 == 0, "hunger": 12, **setup}
    batch, singles = make_vec(GAMES, autoreset_mode=mode, threads=threads, **options), singly(mode, **options)
    assert isinstance(batch, snake_engine.SnakeVectorEnv)
    assert (batch.observation_space, batch.action_space) == (singles.observation_space, singles.action_space)
    assert_same(batch.reset(seed=5), singles.reset(seed=5))
    # All the results are kept until the end, so an array that was used twice would show.
    assert_same(play(batch, 40), play(singles, 40))
    assert [batch.code(game) for game in range(GAMES)] == list(singles.call("code"))
    assert [batch.rows(game) for game in range(GAMES)] == list(singles.call("rows"))
    assert_same(batch.action_masks(), np.stack(singles.call("action_masks")))
    assert batch.advice("hunter").tolist() == list(singles.call("advice", "hunter"))
    assert_same(batch.reset(), singles.reset())


def test_a_step_limit_and_a_list_of_seeds_work_as_they_do_singly():
    batch, singles = make_vec(GAMES, max_episode_steps=5), singly(max_episode_steps=5)
    seeds = [7 * game for game in range(GAMES)]
    assert_same(batch.reset(seed=seeds), singles.reset(seed=seeds))
    assert_same(play(batch, 20), play(singles, 20))


def test_with_autoreset_disabled_a_mask_resets_the_games_that_ended():
    batch, singles = make_vec(GAMES, autoreset_mode="disabled"), singly(AutoresetMode.DISABLED)
    assert_same(batch.reset(seed=1), singles.reset(seed=1))
    actions = np.arange(GAMES) % 2
    for _ in range(20):
        assert_same(result := batch.step(actions), singles.step(actions))
        if result[2].any():
            with pytest.raises(gymnasium.error.ResetNeeded, match="has ended"):
                batch.step(actions)
            assert_same(*(envs.reset(options={"reset_mask": result[2]}) for envs in (batch, singles)))


@pytest.mark.parametrize("name", ["same-step", "same_step", "SameStep", AutoresetMode.SAME_STEP])
def test_the_autoreset_mode_belongs_to_one_batch(name):
    assert make_vec(2, autoreset_mode=name).metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    assert make_vec(2).metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP


def test_it_works_under_the_vector_wrappers():
    def wrapped(envs):
        envs = vector.NormalizeObservation(vector.FlattenObservation(vector.NormalizeReward(envs)))
        return vector.DictInfoToList(envs)

    batch, singles = wrapped(make_vec(GAMES, observation="grid")), wrapped(singly(observation="grid"))
    assert_same(batch.reset(seed=0), singles.reset(seed=0))
    assert_same(play(batch, 30), play(singles, 30))


@pytest.mark.parametrize("mode", ["next-step", "same-step"])
def test_episode_statistics_count_every_step(mode):
    counted = vector.RecordEpisodeStatistics(make_vec(1, board="4x4", autoreset_mode=mode))
    counted.reset(seed=0)
    ends = [step for step in range(1, 400) if counted.step(counted.unwrapped.advice("expert"))[2][0]]
    steps_to_restart = (len(ends) - 1) * (mode == "next-step")
    assert sum(counted.length_queue) + steps_to_restart == ends[-1]
    assert list(counted.return_queue) == [13] * len(ends)
    assert len(ends) > 3


@pytest.mark.parametrize(
    ("wrap", "takes_same_step"),
    [
        (vector.NormalizeReward, True),
        (lambda envs: vector.ClipReward(envs, 0, 1), True),
        (vector.DictInfoToList, True),
        (vector.FlattenObservation, False),
        (vector.NormalizeObservation, False),
        (lambda envs: vector.DtypeObservation(envs, np.float32), False),
    ],
)
def test_only_wrappers_that_change_the_observation_refuse_same_step(wrap, takes_same_step):
    batch, singles = make_vec(GAMES, autoreset_mode="same-step"), singly(AutoresetMode.SAME_STEP)
    if takes_same_step:
        batch, singles = wrap(batch), wrap(singles)
        assert_same(batch.reset(seed=0), singles.reset(seed=0))
        assert_same(play(batch, 30), play(singles, 30))
    else:
        with pytest.raises(ValueError, match="NEXT_STEP"):
            wrap(batch)


def test_unseeded_games_differ_and_the_largest_seed_wraps_round():
    envs = make_vec(GAMES, render_mode="ansi")
    envs.reset()
    assert len({envs.code(game) for game in range(GAMES)}) == GAMES
    envs.reset(seed=0)
    frames = envs.render()
    envs.reset(seed=2**64 - 1)
    assert envs.render()[1:] == frames[:-1]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_alike(duplicate):
    envs = make_vec(GAMES, board="8x8", rival="random", threads=2, observation="grid", hunger=9)
    envs.reset(seed=0)
    play(envs, 9)
    assert_same(play(duplicate(envs), 30), play(envs, 30))


@pytest.mark.parametrize("form", [list, np.uint8, np.int32, lambda row: np.repeat(row, 2)[::2]])
def test_actions_may_be_any_integers(form):
    one, other, actions = make_vec(4), make_vec(4), np.arange(4)
    assert_same(one.reset(seed=0), other.reset(seed=0))
    assert_same(one.step(form(actions)), other.step(actions))


def test_a_step_lets_other_threads_run():
    envs, ran = make_vec(200, rival="champion"), []
    envs.reset(seed=0)
    games, seen, actions = envs._games, np.empty(envs.observation_space.shape, np.uint8), np.zeros(200, int)
    go = threading.Event()
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    other.start()
    interval = sys.getswitchinterval()
    # Python now never takes the GIL from this thread, so the other runs only if a step gives it up.
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(games.step(actions, seen) and ran for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_worker_starts_threads_of_its_own():
    envs = make_vec(GAMES, threads=2)
    envs.reset(seed=0)
    child = multiprocessing.get_context("fork").Process(target=play, args=(envs, 5), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_single_games_run_in_spawned_workers():
    envs = gymnasium.make_vec(ID, 2, "async", vector_kwargs={"context": "spawn"})
    batch = make_vec(2)
    assert_same(envs.reset(seed=3), batch.reset(seed=3))
    assert_same(play(envs, 30), play(batch, 30))
    envs.close()
