"""Follows a shortest route to food, found by breadth-first search."""

import json
import sys
from collections import deque
from typing import Any

Cell = tuple[int, int]
STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def search(start: Cell, goals: set[Cell], free: set[Cell]) -> list[Cell]:
    """A shortest route over free cells to a goal, without its start. Empty if there is none."""
    routes: dict[Cell, list[Cell]] = {start: []}
    queue = deque([start])
    while queue:
        x, y = here = queue.popleft()
        for dx, dy in STEPS.values():
            cell = (x + dx, y + dy)
            if cell in goals:
                return [*routes[here], cell]
            if cell in free and cell not in routes:
                routes[cell] = [*routes[here], cell]
                queue.append(cell)
    return []


def choose(turn: dict[str, Any]) -> dict[str, Any]:
    x, y = turn["snakes"][turn["you"]]["body"][0]
    free = {(cx, cy) for cy, row in enumerate(turn["board"]) for cx, mark in enumerate(row) if mark in ".*$"}
    safe = {(x + STEPS[move][0], y + STEPS[move][1]): move for move in turn["safe"]}

    route = search((x, y), {(fx, fy) for fx, fy in turn["food"]}, free)
    if route and route[0] in safe:
        return {"move": safe[route[0]], "route": route, "say": f"{len(route)} to go"}
    return {"move": (turn["safe"] or ["U"])[0], "say": "no way to food"}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
