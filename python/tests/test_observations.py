"""Each observation against a slow, plain reading of the game's board text."""

import math
import random

import numpy as np
import pytest
from helpers import OBSERVATIONS, OFFSETS, SETUPS, TWISTS, make, make_vec, wander

WINDOW_HOP, GRID_HOP = 11, 32


class Position:
    """The board text as the snake with the head `me` sees it."""

    def __init__(self, rows, setup, me="1"):
        self.rows, self.wrap, self.trail = rows, setup.get("wrap", False), setup.get("trail", False)
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.marks = {(x, y): mark for y, row in enumerate(self.rows) for x, mark in enumerate(row)}
        arrows = {cell: "^>v<".index(mark) for cell, mark in self.marks.items() if mark in "^>v<"}
        behind = {self.next(cell, way): cell for cell, way in arrows.items()}
        bodies = {mark: [cell] for cell, mark in self.marks.items() if mark in "1234"}
        for body in bodies.values():
            while body[-1] in behind:
                body.append(behind[body[-1]])
        self.me, self.rivals = bodies.pop(me, []), list(bodies.values())
        self.heading = arrows[self.me[1]] if len(self.me) > 1 else None

    def cell(self, x, y):
        return (x % self.width, y % self.height) if self.wrap else (x, y)

    def next(self, cell, way):
        cell = self.cell(cell[0] + OFFSETS[way][0], cell[1] + OFFSETS[way][1])
        mark = self.marks.get(cell, "#")
        if mark in "ABCDEFGH":
            return self.next(next(c for c, m in self.marks.items() if m == mark and c != cell), way)
        return cell

    def is_safe(self, way):
        target, open_marks = self.next(self.me[0], way), ".*$!"
        if self.marks.get(target) == "&":
            target, open_marks = self.next(target, way), ".$!"
        is_leaving = target == self.me[-1] and not self.trail
        return way != (self.heading + 2) % 4 and (self.marks.get(target, "#") in open_marks or is_leaving)

    def mask(self, relative):
        ways = [(self.heading + turns) % 4 for turns in (0, 1, 3)] if relative else range(4)
        return [self.is_safe(way) for way in ways]

    def features(self):
        def offset(cell):
            sides = zip(cell, self.me[0], (self.width, self.height), strict=True)
            ways = [[to - at] + self.wrap * [to - at - side, to - at + side] for to, at, side in sides]
            return [min(way, key=abs) for way in ways]

        meal = "*" if "*" in self.marks.values() else "&"
        food = [offset(cell) for cell, mark in self.marks.items() if mark == meal]
        x, y = min(food, key=lambda way: abs(way[0]) + abs(way[1]), default=(0, 0))
        danger = [not safe for safe in self.mask(relative=True)]
        return np.array([*danger, *(self.heading == way for way in range(4)), y < 0, x > 0, y > 0, x < 0])

    def window(self, side, relative):
        codes = {".": 0, "*": 1, "#": 2, "$": 7, "&": 9, "!": 10}
        values = {cell: codes.get(mark, 8) for cell, mark in self.marks.items()}
        for body in self.rivals:
            values |= dict.fromkeys(body, 5) | {body[0]: 6}
        values |= dict.fromkeys(self.me, 3) | {self.me[0]: 4}
        (x, y), span = self.me[0], range(-(side // 2), side // 2 + 1)
        window = [[values.get(self.cell(x + dx, y + dy), 2) for dx in span] for dy in span]
        return np.rot90(window, self.heading if relative else 0)

    def grid(self):
        planes = np.zeros((5, self.height, self.width), int)
        for (x, y), mark in self.marks.items():
            planes[0, y, x] = 255 if mark == "#" else 128 * (mark in "ABCDEFGH")
            planes[1, y, x] = {"*": 255, "&": 192, "$": 128, "!": 64}.get(mark, 0)
        for behind, (x, y) in enumerate(self.me):
            planes[2, y, x] = 0 if behind else 255
            planes[3, y, x] = math.ceil(255 * (len(self.me) - behind) / len(self.me))
        for body in self.rivals:
            for behind, (x, y) in enumerate(body):
                planes[4, y, x] = 128 if behind else 255
        return planes


def assert_shows(seen, mask, position, setup):
    observation, relative = setup["observation"], setup["relative"]
    if observation == "features":
        expected = position.features()
    elif observation == "window":
        expected = position.window(setup["window"], relative)
    else:
        expected = position.grid()
    if setup.get("runaway") and observation != "features":
        # Board text does not say where food hops next, but only bare floor or a bonus can be there.
        hops = (
            (seen == WINDOW_HOP) if observation == "window" else (seen == GRID_HOP) & (expected != GRID_HOP)
        )
        assert set(expected[hops]) <= {0, 7 if observation == "window" else 128}
        expected = np.where(hops, seen, expected)
    assert seen.tolist() == expected.tolist(), setup
    assert (mask.dtype, mask.tolist()) == (np.int8, position.mask(relative)), setup


@pytest.mark.parametrize("relative", [False, True])
@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize(
    ("observation", "side"), [("features", 1), ("grid", 1), ("window", 3), ("window", 11)]
)
def test_an_observation_and_its_mask_say_what_the_board_shows(observation, side, setup, relative):
    setup = {"observation": observation, "window": side, "relative": relative, **setup}
    env, compared = make(**setup), 0
    for seen, info, _ in wander(env, 150):
        assert seen in env.observation_space
        position = Position(env.rows(), setup)
        # Board text does not give the heading of a lone head, nor the place of a snake that has left.
        if position.heading is not None:
            assert_shows(seen, info["action_mask"], position, setup)
            compared += 1
        elif observation == "grid":
            assert seen.tolist() == position.grid().tolist()
    assert compared > 100


def any_setup(dice):
    """A board of any shape with walls and portals, under any rules, and seen in any way."""
    width, height = dice.choice([7, 8, 12, 16, 17, 35]), dice.randint(7, 18)
    rows = [["."] * width for _ in range(height)]
    cells = [(x, y) for x in range(0, width, 3) for y in range(0, height, 3)]
    for (x, y), mark in zip(dice.sample(cells, 5), dice.choice(["", "###", "AA#", "AABB#"]), strict=False):
        rows[y][x] = mark
    return {
        "board": "\n".join(map("".join, rows)),
        "snakes": dice.randint(1, 4),
        "observation": dice.choice([*OBSERVATIONS, "window"]),
        "window": dice.choice([1, 5, 11, 11, 15, 17, 33, 75]),
        "food": dice.choice([1, 9]),
        **{switch: dice.random() < 0.5 for switch in ["relative", "wrap", "bonus"]},
        **{twist: dice.random() < 0.2 for twist in TWISTS},
    }


@pytest.mark.parametrize("seed", range(100))
def test_every_snake_of_any_game_sees_the_board_as_its_own(seed):
    setup = any_setup(random.Random(seed))
    snakes = setup["snakes"]
    envs, compared = make_vec(2 * snakes, **setup), 0
    envs.reset(seed=seed)
    for step in range(100):
        seen, *_, info = envs.step(envs.advice("bfs"))
        assert seen in envs.observation_space
        assert not seen[~info["alive"]].any()
        for entry in np.flatnonzero(info["alive"]) if step % 11 == 0 else []:
            position = Position(envs.rows(entry // snakes), setup, me="1234"[entry % snakes])
            assert_shows(seen[entry], info["action_mask"][entry], position, setup)
            compared += 1
    assert compared > 10


def test_a_relative_window_faces_up():
    env = make(board=".#..\n>1*.\n....\n....", observation="window", window=3, relative=True)
    assert env.reset(seed=0)[0].tolist() == [[0, 1, 0], [2, 4, 0], [0, 3, 0]]


def test_the_tail_of_a_very_long_snake_still_shows():
    seen, _ = make(board=f"{'>' * 255}v\n{'.' * 100}1{'<' * 155}\n.\n.", observation="grid").reset(seed=0)
    assert (seen[3, 0, 0], seen[3, 1, 100], np.count_nonzero(seen[3])) == (1, 255, 412)


@pytest.mark.parametrize("lengths", [range(1, 320), [1000, 4097, 32769, 65521, 65535]])
def test_a_body_fades_exactly_at_every_length(lengths):
    for length in lengths:
        side = max(4, math.isqrt(length) + 1)
        # To and fro along the rows, from the top left.
        marks = np.tile([[">"] * (side - 1) + ["v"], ["<"] * (side - 1) + ["v"]], (side, 1))[:side].ravel()
        marks[length - 1], marks[length:] = "1", "."
        rows = marks.reshape(side, side)
        rows[1::2] = rows[1::2, ::-1]
        body = make(board="\n".join(map("".join, rows)), observation="grid").reset(seed=0)[0][3]
        body[1::2] = body[1::2, ::-1]
        assert body.ravel()[:length].tolist() == [-(-255 * (k + 1) // length) for k in range(length)]


def test_a_body_still_fades_after_more_steps_than_sixteen_bits_count():
    env = make(board=">v..\n.1..\n....\n...*", observation="grid", relative=True, hunger=10**6)
    env.reset(seed=0)
    for _ in range(2**16 - 3):
        env.step(1)
    for _ in range(6):
        assert env.step(1)[0].tolist() == Position(env.rows(), {}).grid().tolist()
