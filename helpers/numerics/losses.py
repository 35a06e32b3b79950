"""Scores for a model: the loss that descent minimizes, and the errors that we report."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from .inputs import Array, as_column, as_data, positive
from .triangle import ROUNDING, compress, penalize, solve


class Loss(Protocol):
    """All that descent needs to know about a loss: its value and its gradient."""

    def __call__(self, theta: Array, /) -> Any: ...

    def gradient(self, theta: Array, /) -> ArrayLike: ...


class SquaredLoss:
    """L(θ) = Σ (y − b − X·w)² + l2·Σ w², where θ = (b, w₁, w₂, …).

    With `mean=True` the first sum is divided by the number of rows. The value and the gradient
    take one θ, or many at once with the parameters along the last axis.
    """

    def __init__(self, X: ArrayLike, y: ArrayLike, l2: float = 0.0, mean: bool = False) -> None:
        l2 = positive(l2, "l2", or_zero=True)
        features, targets = as_data(X, y)
        rows = len(targets) if mean else 1
        # A few stand-in rows with the same loss as the data: see `triangle`.
        self._triangle = penalize(compress(features, targets) / np.sqrt(rows), l2)
        self._inputs, self._targets = self._triangle[:, :-1], self._triangle[:, -1]
        self.parameters = features.shape[1] + 1

    def __repr__(self) -> str:
        return f"SquaredLoss with {self.parameters} parameters"

    def __call__(self, theta: ArrayLike) -> Any:
        errors = self._errors(theta)
        return np.einsum("...i,...i", errors, errors)

    def gradient(self, theta: ArrayLike) -> Array:
        return self._errors(theta) @ self._minus_twice_inputs

    def _errors(self, theta: ArrayLike) -> Array:
        theta = np.asarray(theta, dtype=float)
        if theta.shape[-1:] != (self.parameters,):
            raise ValueError(
                f"theta must be {self.parameters} numbers, the bias and then a weight for each "
                f"feature, but has shape {theta.shape}."
            )
        errors: Array = self._targets - theta @ self._inputs.T
        return errors

    @cached_property
    def _minus_twice_inputs(self) -> Array:
        return -2 * self._inputs

    @property
    def hessian(self) -> Array:
        """The second derivatives, which are the same at every θ."""
        return 2 * self._inputs.T @ self._inputs

    @cached_property
    def axes(self) -> tuple[Array, Array]:
        """The Hessian's eigenvalues, steepest first, and their directions, one a row."""
        _, stretch, directions = np.linalg.svd(self._inputs, full_matrices=False)
        return 2 * stretch**2, directions

    @property
    def stable_rate(self) -> float:
        """2 / λmax: plain descent diverges at any rate above it."""
        return float(2 / self.axes[0][0])

    @property
    def condition_number(self) -> float:
        """λmax / λmin, or infinity if the loss is flat in some direction."""
        curvatures = self.axes[0]
        unique = self._solution[1] and curvatures[-1] > 0
        return float(curvatures[0] / curvatures[-1]) if unique else np.inf

    @cached_property
    def _solution(self) -> tuple[Array, bool]:
        return solve(self._triangle)

    @property
    def optimum(self) -> Array:
        """The θ with the least loss."""
        return self._solution[0].copy()

    def excess(self, theta: ArrayLike) -> Any:
        """L(θ) − L(optimum), without the rounding error of that subtraction."""
        shift = (np.asarray(theta) - self.optimum) @ self._inputs.T
        return np.einsum("...i,...i", shift, shift)

    def at_optimum(self, theta: ArrayLike) -> bool:
        """Whether θ's predictions are the best ones, to a millionth of the spread of y."""
        spread, size = np.linalg.norm(self._targets[1:]), np.linalg.norm(self._targets)
        return bool(np.sqrt(self.excess(theta)) <= 1e-6 * spread + ROUNDING * size + 1e-100)


def each_row(loss: Loss, measure: Callable[[Array], Any], path: Array) -> Array:
    """A loss's value or gradient at every row of a path. Only SquaredLoss takes many at once."""
    if type(loss) is SquaredLoss:
        return np.concatenate([measure(path[i : i + 16384]) for i in range(0, len(path), 16384)])

    def measured(theta: Array) -> Any:
        try:
            return measure(theta)
        except OverflowError:
            return np.full(theta.shape if measure is not loss else (), np.inf)

    return np.array([measured(theta) for theta in path], dtype=float)


def rmse(y: ArrayLike, predictions: ArrayLike) -> float:
    """The root of the mean squared error: a typical error, in the units of y."""
    if np.isscalar(predictions):  # the same prediction for every row
        predictions = np.full(len(as_column(y, "y")), predictions)
    predicted, targets = as_data(as_column(predictions, "predictions"), y, "predictions")
    return float(np.sqrt(np.mean((targets - predicted[:, 0]) ** 2)))
