"""Each observation against a slow, plain reading of the board text."""

import math

import numpy as np
import pytest
from helpers import OFFSETS, SETUPS, make, wander


class Position:
    def __init__(self, env, wrap):
        self.rows, self.wrap = env.rows(), wrap
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.marks = {(x, y): mark for y, row in enumerate(self.rows) for x, mark in enumerate(row)}
        arrows = {cell: "^>v<".index(mark) for cell, mark in self.marks.items() if mark in "^>v<"}
        behind = {self.next(cell, way): cell for cell, way in arrows.items()}
        self.bodies = {mark: [cell] for cell, mark in self.marks.items() if mark in "1234"}
        for body in self.bodies.values():
            while body[-1] in behind:
                body.append(behind[body[-1]])
        self.me = self.bodies.get("1", [])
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
        target = self.next(self.me[0], way)
        return way != (self.heading + 2) % 4 and (
            self.marks.get(target, "#") in ".*$" or target == self.me[-1]
        )

    def features(self):
        def offset(cell):
            sides = zip(cell, self.me[0], (self.width, self.height), strict=True)
            ways = [[to - at] + self.wrap * [to - at - side, to - at + side] for to, at, side in sides]
            return [min(way, key=abs) for way in ways]

        food = [offset(cell) for cell, mark in self.marks.items() if mark == "*"]
        x, y = min(food, key=lambda way: abs(way[0]) + abs(way[1]), default=(0, 0))
        danger = [not self.is_safe((self.heading + turns) % 4) for turns in (0, 1, 3)]
        return [*danger, *(self.heading == way for way in range(4)), y < 0, x > 0, y > 0, x < 0]

    def window(self, side, relative):
        values = {cell: {".": 0, "*": 1, "#": 2, "$": 7}.get(mark, 8) for cell, mark in self.marks.items()}
        for number, body in self.bodies.items():
            values |= dict.fromkeys(body, 3 if number == "1" else 5) | {body[0]: 4 if number == "1" else 6}
        (x, y), span = self.me[0], range(-(side // 2), side // 2 + 1)
        window = [[values.get(self.cell(x + dx, y + dy), 2) for dx in span] for dy in span]
        return np.rot90(window, self.heading if relative else 0)

    def grid(self):
        planes = np.zeros((5, self.height, self.width), int)
        for (x, y), mark in self.marks.items():
            planes[0, y, x] = 255 if mark == "#" else 128 * (mark in "ABCDEFGH")
            planes[1, y, x] = {"*": 255, "$": 128}.get(mark, 0)
            planes[2, y, x] = 255 * (mark == "1")
        for number, body in self.bodies.items():
            for behind, (x, y) in enumerate(body):
                if number == "1":
                    planes[3, y, x] = math.ceil(255 * (len(body) - behind) / len(body))
                else:
                    planes[4, y, x] = 128 if behind else 255
        return planes


@pytest.mark.parametrize("relative", [False, True])
@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize(
    ("observation", "side"), [("features", 1), ("grid", 1), ("window", 3), ("window", 11)]
)
def test_an_observation_and_its_mask_say_what_the_board_shows(observation, side, setup, relative):
    env = make(observation=observation, window=side, relative=relative, **setup)
    compared = 0
    for seen, info, _ in wander(env, 150):
        assert seen in env.observation_space
        position = Position(env, setup.get("wrap", False))
        if observation == "grid":
            assert seen.tolist() == position.grid().tolist()
        # Board text does not give the heading of a lone head, nor the place of a snake that has left.
        if position.heading is None:
            continue
        if observation == "features":
            assert seen.tolist() == position.features()
        if observation == "window":
            assert seen.tolist() == position.window(side, relative).tolist()
        ways = [(position.heading + turns) % 4 for turns in (0, 1, 3)] if relative else range(4)
        assert info["action_mask"].dtype == np.int8
        assert info["action_mask"].tolist() == [position.is_safe(way) for way in ways]
        compared += 1
    assert compared > 100


def test_a_relative_window_faces_up():
    env = make(board=".#..\n>1*.\n....\n....", observation="window", window=3, relative=True)
    assert env.reset(seed=0)[0].tolist() == [[0, 1, 0], [2, 4, 0], [0, 3, 0]]


def test_the_tail_of_a_very_long_snake_still_shows():
    seen, _ = make(board=f"{'>' * 255}v\n{'.' * 100}1{'<' * 155}\n.\n.", observation="grid").reset(seed=0)
    assert (seen[3, 0, 0], seen[3, 1, 100], np.count_nonzero(seen[3])) == (1, 255, 412)
