"""Exercises of lesson 02."""

import numpy as np

from ..numerics.inputs import Array
from .answers import Choice
from .cases import lines_and_points
from .functions import Function


def my_gradient(b: float, w: float, x: Array, y: Array) -> tuple[float, float]:
    db, dw = 0.0, 0.0
    for x_n, y_n in zip(x, y, strict=True):
        error = y_n - (b + w * x_n)
        db += -2 * error
        dw += -2 * error * x_n
    return db, dw


GRADIENT = Function(
    "gradient",
    my_gradient,
    lines_and_points,
    {
        "The sign is flipped. Raising b or w raises the prediction, which lowers y − prediction.": (
            lambda b, w, x, y: -np.array(my_gradient(b, w, x, y))
        ),
        "That is a mean, and our loss is a sum: do not divide by the number of points.": (
            lambda b, w, x, y: np.array(my_gradient(b, w, x, y)) / len(x)
        ),
    },
)

WHICH_WAY = Choice(
    "which_way",
    "decrease",
    "A positive slope means that the loss rises with w, so downhill is the other way.",
    {"increase": "A positive slope says that a larger w gives a larger loss."},
)

EXERCISES = [WHICH_WAY, GRADIENT]
