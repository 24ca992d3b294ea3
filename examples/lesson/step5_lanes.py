"""Fills an open board of even height, by driving round one-way lanes and never overtaking its tail."""

import json
import sys
from typing import Any

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def place(x: int, y: int, width: int, height: int) -> int:
    """A cell's number on the ring: even rows run right, odd rows left, and column 0 leads back up."""
    if x == 0:
        return width * height - 1 - y
    return y * (width - 1) + (x - 1 if y % 2 == 0 else width - 1 - x)


def choose(turn: dict[str, Any]) -> str:
    width: int = turn["width"]
    height: int = turn["height"]
    body = turn["snakes"][turn["you"]]["body"]
    x, y = body[0]
    way_round = 1

    def ahead(cx: int, cy: int) -> int:
        """How many steps along the ring a cell lies ahead of the head."""
        return way_round * (place(cx, cy, width, height) - place(x, y, width, height)) % (width * height)

    def gain(move: str) -> int:
        dx, dy = STEPS[move]
        return ahead((x + dx) % width, (y + dy) % height)

    # A snake that starts against the lanes drives the whole ring the other way.
    if len(body) > 2 and ahead(*body[1]) < ahead(*body[-1]):
        way_round = -1

    limit = min(ahead(*cell) for cell in [body[-1], *turn["food"]]) or 1
    allowed = [move for move in turn["safe"] if gain(move) <= limit]
    return max(allowed or turn["safe"], key=gain, default="U")


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
