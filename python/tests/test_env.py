"""One game: seeds, rewards, endings, advice, codes, copies and pictures."""

import base64
import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import ID, OBSERVATIONS, SETUPS, assert_same, make, started
from snake_engine import SnakeEnv, _native

UP, RIGHT, DOWN, LEFT = range(4)


def seed_of(code):
    return int.from_bytes(base64.urlsafe_b64decode(code.removeprefix("snake1-") + "==")[4:12], "little")


def follow(env, pilot, steps=10**6):
    results = [env.step(env.advice(pilot))]
    while len(results) < steps and not any(results[-1][2:4]):
        results.append(env.step(env.advice(pilot)))
    return results


@pytest.mark.parametrize("observation", OBSERVATIONS)
@pytest.mark.parametrize("options", [{}, {"relative": True, "rivals": 2, "board": "gates", "bonus": True}])
def test_it_passes_the_checker(observation, options):
    check_env(make(observation=observation, **options))


def test_it_needs_no_wrapper():
    assert type(gymnasium.make(ID)) is SnakeEnv


def test_a_seed_starts_the_engines_game():
    env = started(7, board="4x4")
    env.step(UP)
    env.step(RIGHT)
    assert env.rows() == ["....", "..>1", "..^*", "...."]
    assert seed_of(env.code()) == 7


def test_every_rule_of_the_engine_is_an_option():
    rules = _native.rules()
    assert (rules["wrap"], rules["food"]) == (None, (1, 99))
    codes = {started(**{name: limits[1] if limits else True}).code() for name, limits in rules.items()}
    assert len(codes - {started().code()}) == len(rules)


def test_later_episodes_follow_from_the_seed_and_never_repeat():
    def seeds(first):
        env = started(first)
        return [seed_of(env.code()) for _ in range(50) if env.reset()]

    assert seeds(3) == seeds(3)
    assert len({*range(20), *(seed for first in range(20) for seed in seeds(first))}) == 20 * 51
    assert started(None).code() != started(None).code()


def test_rewards_add_up():
    env = started(board=">1*.\n....\n....\n*...", reward_point=5, reward_crash=-7, reward_step=-0.5)
    results = [env.step(RIGHT) for _ in range(3)]
    assert [(*result[1:4], result[4]["score"]) for result in results] == [
        (4.5, False, False, 1),
        (-0.5, False, False, 1),
        (-7.5, True, False, 1),
    ]


def test_a_bonus_is_rewarded_by_its_points():
    results = follow(started(board="8x8", bonus=True), "hunter", 300)
    points = [max(result[1], 0) for result in results]
    assert max(points) > 1
    assert sum(points) == results[-1][4]["score"]


def test_a_reversal_goes_straight_on_and_relative_actions_turn():
    absolute, relative = started(), started(relative=True)
    for direction, turn in [(LEFT, 0), (DOWN, 1), (RIGHT, 2), (UP, 2)]:
        absolute.step(direction)
        relative.step(turn)
        assert absolute.rows() == relative.rows()


@pytest.mark.parametrize(("hunger", "steps"), [(None, 1600), (9, 9)])
def test_circling_is_truncated(hunger, steps):
    env = started(board=">1..\n....\n....\n...*", relative=True, hunger=hunger)
    assert [env.step(1)[2:4] for _ in range(steps)] == [(False, False)] * (steps - 1) + [(False, True)]


@pytest.mark.parametrize("relative", [False, True])
def test_the_expert_fills_the_board(relative):
    for seed in range(5):
        _, reward, terminated, truncated, info = follow(
            started(seed, board="8x6", relative=relative), "expert"
        )[-1]
        assert (reward, terminated, truncated, info["score"]) == (1, True, False, 45)


def test_a_lone_head_that_cannot_turn_back_is_advised_to_turn_round():
    results = follow(started(board="......\n*..1..\n......\n......", relative=True), "bfs", 8)
    assert results[-1][4]["score"] >= 1


def test_the_episode_ends_with_the_learners_crash_or_its_last_rivals():
    assert started(board=">1...\n.....\n>2...\n.....\n>3...").step(UP)[1:4] == (-1, True, False)
    assert started(board=">1..\n...*\n###.\n>2#.").step(RIGHT)[1:4] == (1, True, False)


@pytest.mark.parametrize(
    ("options", "action", "reward", "won"),
    [
        ({"board": ">1..\n...*\n###.\n>2#."}, RIGHT, 1, True),
        ({"board": ">1*.\n....\n###.\n>2#.", "reward_win": 5}, RIGHT, 6, True),
        ({"board": ">1..\n...*\n###.\n>2#.", "reward_win": 0}, RIGHT, 0, True),
        ({"board": ">1..\n...*\n###.\n>2#."}, UP, -1, False),  # both crash
        ({"board": "8x8", "rivals": 1, "hunger": 1}, RIGHT, 0, False),  # it is stopped
        ({"board": ">1*#\n####\n####\n####"}, RIGHT, 1, True),
        ({"board": ">1*#\n####\n####\n####", "reward_win": 5}, RIGHT, 6, True),
    ],
)
def test_a_win_is_told_and_paid(options, action, reward, won):
    env = started(**options)
    _, paid, terminated, truncated, info = env.step(action)
    assert (paid, terminated or truncated, info["won"]) == (reward, True, won)
    assert env.reset()[1]["won"] is False


def test_action_masks_allow_the_safe_actions_and_all_in_a_dead_end():
    assert started(board=">1..\n....\n....\n...*").action_masks().tolist() == [False, True, True, False]
    env = started(board=">1.#\n#.##\n#..#\n#*.#")
    assert env.step(RIGHT)[4]["action_mask"].tolist() == [0] * 4
    assert env.action_masks().tolist() == [True] * 4


def test_naming_a_rival_brings_one():
    assert "2" in "".join(started(rival="champion").rows())
    assert "2" not in "".join(started(rival="champion", rivals=0).rows())


def test_asking_for_advice_changes_nothing():
    asked, left_alone = started(rivals=2, rival="random"), started(rivals=2, rival="random")
    for _ in range(40):
        asked.advice("expert")
        assert len({asked.advice("random") for _ in range(5)}) == 1
        action = left_alone.advice("random")
        assert asked.advice("random") == action
        assert_same(asked.step(action), left_alone.step(action))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("pilot", ["expert", "rookie"])
@pytest.mark.parametrize("setup", [*SETUPS[:5], {"rivals": 2, "rival": "rookie", "hunger": 30}])
def test_a_copy_goes_on_alike_and_apart(setup, pilot, duplicate):
    env = started(2, observation="grid", **setup)
    follow(env, pilot, 8)
    env.advice(pilot)
    twin, rows = duplicate(env), env.rows()
    results = follow(twin, pilot, 100)
    assert env.rows() == rows
    assert_same(follow(env, pilot, 100), results)
    assert twin.code() == env.code()
    assert_same(twin.reset(), env.reset())


def test_a_pickle_needs_neither_a_reset_nor_the_map_file(tmp_path):
    path = tmp_path / "map.txt"
    path.write_text(">1.*\n....\n.##.\n....")
    stored = pickle.dumps(gymnasium.make(ID, board=path))
    path.unlink()
    env = pickle.loads(stored)
    env.reset(seed=0)
    assert env.unwrapped.rows() == [">1.*", "....", ".##.", "...."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_map_file_may_be_in_any_of_the_games_encodings(tmp_path, encoding):
    path = tmp_path / "地图.txt"
    path.write_bytes("; 迷宫\r\n》１。*\r\n....\r\n....\r\n....".encode(encoding))
    assert started(board=str(path)).rows()[0] == ">1.*"


def test_a_map_is_tidied_with_a_warning_unless_it_is_only_indented():
    assert started(board="\n  >1.*\n  ....\n  ....\n  ....\n").rows()[0] == ">1.*"
    with pytest.warns(UserWarning, match="read X as a wall"):
        assert started(board=">1X*\n....\n....\n....").rows()[0] == ">1#*"


def test_it_renders_text_and_pictures():
    board = ">1.*\n....\n.#..\n....\n...."
    assert started(board=board, render_mode="ansi").render() == board + "\n"
    picture = started(board=board, render_mode="rgb_array").render()
    assert (picture.shape, picture.dtype) == ((80, 64, 3), np.uint8)
    body, head, floor, food, wall = (
        picture[16 * y + 8, 16 * x + 8] for x, y in [(0, 0), (1, 0), (2, 0), (3, 0), (1, 2)]
    )
    assert (body.argmax(), floor.argmax(), food.argmax()) == (2, 1, 0)
    assert head.sum() < wall.sum() < floor.sum()
