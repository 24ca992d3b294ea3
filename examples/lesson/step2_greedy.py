"""Takes the safe move that ends nearest to food."""

import json
import sys
from typing import Any

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def choose(turn: dict[str, Any]) -> str:
    x, y = turn["snakes"][turn["you"]]["body"][0]

    def distance_after(move: str) -> int:
        dx, dy = STEPS[move]
        return min((abs(x + dx - fx) + abs(y + dy - fy) for fx, fy in turn["food"]), default=0)

    return min(turn["safe"], key=distance_after, default="U")


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
