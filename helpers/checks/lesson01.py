"""Exercises of lesson 01."""

import numpy as np

from ..datasets import load_pokemon
from ..numerics.inputs import Array
from ..numerics.losses import SquaredLoss
from .answers import Choice, Target
from .cases import lines_and_points
from .feedback import Feedback, right, wrong
from .functions import Function

LOSS_TO_BEAT = 110_000


def my_mean_absolute_error(b: float, w: float, x: Array, y: Array) -> np.floating:
    errors = y - (b + w * x)
    return np.mean(np.abs(errors))


MEAN_ABSOLUTE_ERROR = Function(
    "mean_absolute_error",
    my_mean_absolute_error,
    lines_and_points,
    {
        "That is the sum. Divide by the number of points to get the mean.": (
            lambda b, w, x, y: np.sum(abs(y - b - w * x))
        ),
        "You divide by 10, but not every table has ten rows. Use len(x).": (
            lambda b, w, x, y: np.sum(abs(y - b - w * x)) / 10
        ),
        "That is one number for each point. Average them to get a single score.": (
            lambda b, w, x, y: abs(y - b - w * x)
        ),
        "Misses above and below the line cancel here. Drop each error's sign first.": (
            lambda b, w, x, y: np.mean(y - b - w * x)
        ),
        "You drop the sign after averaging, when the errors have already cancelled.": (
            lambda b, w, x, y: abs(np.mean(y - b - w * x))
        ),
        "That is the mean squared error. Take absolute values instead of squares.": (
            lambda b, w, x, y: np.mean((y - b - w * x) ** 2)
        ),
        "That is the RMSE. Take absolute values instead of squares, and no root.": (
            lambda b, w, x, y: np.sqrt(np.mean((y - b - w * x) ** 2))
        ),
        "Only the last point counts: the loop overwrites your total. Use += and not =.": (
            lambda b, w, x, y: abs(y - b - w * x)[-1] / len(x)
        ),
        "Brackets are missing: the error is y − (b + w·x), not y − b + w·x.": (
            lambda b, w, x, y: np.mean(abs(y - b + w * x))
        ),
        "b and w have changed places: the prediction is b + w·x.": (
            lambda b, w, x, y: np.mean(abs(y - w - b * x))
        ),
    },
)


def judge_line(b: float, w: float) -> Feedback:
    train, _ = load_pokemon()
    loss = SquaredLoss(train.cp, train.cp_after)
    result = f"Your line has a loss of {loss((b, w)):,.0f}."
    if loss((b, w)) < LOSS_TO_BEAT:
        return right(f"{result} The least possible is {loss(loss.optimum):,.0f}.")
    if loss((w, b)) < LOSS_TO_BEAT:
        return wrong(f"{result} The two numbers are swapped: give b first, then w.")
    typical_error = np.mean(train.cp_after - b - w * train.cp)
    if abs(typical_error) > 30:
        return wrong(f"{result} On the whole it runs too {'low' if typical_error > 0 else 'high'}.")
    turn = "raise w and lower b" if w < loss.optimum[1] else "lower w and raise b"
    return wrong(f"{result} Its height is about right, but not its tilt: {turn} together.")


BIAS_SIGN = Choice(
    "bias_sign",
    "negative",
    "The line has to be steep to get near the Eevee, and that pushes its left end below zero.",
    {
        "zero": "That would make sense for a Pokémon, but the loss knows only these ten points. "
        "Which way does the one at the top right tip the line?",
        "positive": "Lay a ruler along the points, near the one at the top right too. "
        "Where does it cross CP 0?",
    },
)

EXERCISES = [MEAN_ABSOLUTE_ERROR, BIAS_SIGN, Target("good_line", (-185, 2.66), judge_line)]
