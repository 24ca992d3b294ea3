"""Goes for food only if it could still reach its own tail afterwards."""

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


def way_to_tail(body: list[Cell], route: list[Cell], food: set[Cell], free: set[Cell]) -> list[Cell]:
    """Imagines the snake at the end of the route, and searches from its head to its tail."""
    length = len(body) + (route[-1] in food)
    later = (route[::-1] + body)[:length]
    return search(later[0], {later[-1]}, free.union(body).difference(later))


def choose(turn: dict[str, Any]) -> dict[str, Any]:
    body = [(bx, by) for bx, by in turn["snakes"][turn["you"]]["body"]]
    x, y = body[0]
    food = {(fx, fy) for fx, fy in turn["food"]}
    free = {(cx, cy) for cy, row in enumerate(turn["board"]) for cx, mark in enumerate(row) if mark in ".*$"}
    safe = {(x + STEPS[move][0], y + STEPS[move][1]): move for move in turn["safe"]}
    if not safe:
        return {"move": "U"}

    route = search((x, y), food, free)
    if route and route[0] in safe and way_to_tail(body, route, food, free):
        return {"move": safe[route[0]], "route": route, "say": "to the food"}

    # The longest way round gives the body the most time to move on.
    route = max(([cell, *way_to_tail(body, [cell], food, free)] for cell in safe), key=len)
    return {"move": safe[route[0]], "route": route, "say": "after my tail"}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
