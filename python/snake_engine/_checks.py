"""Checks of single arguments. Each returns the value in its plain type, or raises an error that names it."""

import math
import numbers
import operator
from collections.abc import Collection
from typing import Any

import numpy as np

LARGEST_SEED = 2**64 - 1


def integer(name: str, value: Any, lowest: int, highest: int) -> int:
    try:
        number = None if isinstance(value, bool | np.bool_) else operator.index(value)
    except TypeError:
        number = None
    if number is None:
        raise TypeError(f"{name} must be one integer, not {value!r}")
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {number}")
    return number


def seed(value: object) -> int | None:
    return None if value is None else integer("a seed", value, 0, LARGEST_SEED)


def action(value: object, count: int) -> int:
    return integer("an action", value, 0, count - 1)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, int | np.bool_) or value not in (0, 1):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def real(name: str, value: object) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not math.isfinite(value):
        raise ValueError(f"{name} must be finite, not {value}")
    return float(value)


def choice(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return value


def pilot(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"a pilot is given by its name, such as 'expert', not as {value!r}")
    return value
