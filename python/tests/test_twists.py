"""What the twists add to the observations and the masks."""

import numpy as np
import pytest
from helpers import TWISTS, make, started, wander

RIGHT, LEFT = 1, 3
YARD = "......\n>1&.!.\n......\n......"


def test_a_crate_and_its_mark_show_in_each_observation():
    def seen(observation):
        return make(board=YARD, observation=observation, window=7).reset(seed=0)[0]

    assert seen("window")[3].tolist() == [2, 2, 3, 4, 9, 0, 10]
    assert seen("grid")[1, 1].tolist() == [0, 0, 192, 0, 64, 0]
    assert seen("features").tolist() == [0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0]


def test_running_food_shows_where_it_hops():
    env = make(board=">1....\n......\n......\n*.....", runaway=True, observation="grid")
    assert env.reset(seed=0)[0][1, 2, 1] == 32
    env.step(RIGHT)
    assert env.step(RIGHT)[0][1, 2, 1] == 255


def test_a_stone_is_a_wall():
    env = started(board=">1**......" + "\n.........." * 7, stones=True, observation="grid")
    env.step(RIGHT)
    walls = env.step(RIGHT)[0][0]
    assert np.count_nonzero(walls) == 1
    assert (walls == 255).tolist() == [[mark == "#" for mark in row] for row in env.rows()]


def test_the_tail_of_a_trail_is_not_safe():
    def mask(trail):
        return make(board="v1..\n>^..\n....\n...*", trail=trail).reset(seed=0)[1]["action_mask"]

    assert (mask(False)[LEFT], mask(True)[LEFT]) == (1, 0)


def test_a_trail_earns_its_points_and_wins_with_the_last_cell():
    env = started(board=">1*..\n#####\n#####\n#####", trail=True, food=1, reward_point=2, reward_win=100)
    results = [env.step(RIGHT) for _ in range(3)]
    assert sum(result[1] for result in results) == 2 * results[-1][4]["score"] + 100
    assert [result[2] for result in results] == [False, False, True]
    assert started(board=">1...\n.\n.\n*", trail=True).step(RIGHT)[1] == 1


@pytest.mark.parametrize("twist", TWISTS)
@pytest.mark.parametrize("observation", ["features", "window", "grid"])
def test_every_observation_lies_in_its_space(twist, observation):
    env = make(board="8x7", wrap=True, observation=observation, **{twist: True})
    assert all(seen in env.observation_space for seen, _, _ in wander(env, 100))
