"""A Snake bot to start from. Watch it with `snake --pilot FILE`, and press R after each edit.

For each step it reads one line of JSON, and prints one move: U, R, D or L.

    turn["safe"]      the moves that hit nothing, such as ["U", "R"]
    turn["food"]      cells, each as [x, y] from the top left
    turn["snakes"]    each with "body" (head first), "heading", "score" and "alive"
    turn["you"]       your place in that list
    turn["board"]     rows of text: "." is floor, "#" a wall and "*" food
    turn["width"], turn["height"], turn["wrap"], turn["step"], turn["bonus"]

To see a value, print it with a label: print("head", x, y). A bare direction would count as a move.
"""

import json
import sys
from typing import Any

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def choose(turn: dict[str, Any]) -> str:
    """Takes the safe move that ends nearest to food. Can you do better?"""
    x, y = turn["snakes"][turn["you"]]["body"][0]

    def distance_after(move: str) -> int:
        dx, dy = STEPS[move]
        return min((abs(x + dx - fx) + abs(y + dy - fy) for fx, fy in turn["food"]), default=0)

    return min(turn["safe"], key=distance_after, default="U")


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
