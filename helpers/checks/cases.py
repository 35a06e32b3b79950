"""Inputs that several exercises are tried on."""

import numpy as np

from .functions import Case


def points(random: np.random.Generator) -> list[Case]:
    """Sets of x and y of several sizes. The first can be worked by hand."""
    cases: list[Case] = [{"x": np.array([1.0, 2.0, 4.0]), "y": np.array([3.0, 4.0, 9.0])}]
    for size in (2, 7, 30):
        x = random.uniform(-2, 5, size).round(2)
        cases.append({"x": x, "y": (1 + 2 * x + random.normal(size=size)).round(2)})
    return cases


def lines_and_points(random: np.random.Generator) -> list[Case]:
    """The same, each with a line b + w·x to judge."""
    lines = [(1.0, 1.0), (-2.0, 0.5), (0.7, -1.3), (3.0, 2.5)]
    return [{"b": b, "w": w, **case} for (b, w), case in zip(lines, points(random), strict=True)]
