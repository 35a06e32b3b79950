"""The best parameters, solved for directly instead of by descent."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import Polynomial
from numpy.typing import ArrayLike

from .inputs import Array, as_column, as_data, as_floats, as_new_rows, column_names, positive, whole
from .polishing import polish
from .scaling import Scaler
from .triangle import compress, penalize, solve

DEGREE_LIMIT = 30  # far beyond it, powers cannot be told apart in 16 digits


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """`theta` is (bias, weights…) in the data's own units; `predict(X)` applies it to new rows."""

    theta: Array
    unique: bool
    predict: Callable[[ArrayLike], Array]

    def __repr__(self) -> str:
        text = f"Model with theta = ({', '.join(f'{value:.6g}' for value in self.theta)})"
        if self.unique:
            return text
        return (
            f"{text}\nThis fit is not unique: a feature is constant or follows from the others, "
            "or there are too few rows.\nOf the equally good fits, it has the smallest weights."
        )


def fit(X: ArrayLike, y: ArrayLike, l2: float = 0.0) -> Model:
    """Minimize Σ (y − b − X·w)² + l2·Σ w²."""
    theta, unique = _best(*as_data(X, y), positive(l2, "l2", or_zero=True))
    names = column_names(X)

    def predict(X: ArrayLike) -> Array:
        rows, weights = as_new_rows(X, names), theta[1:]
        if len(weights) == 1 and rows.ndim < 2:
            rows = rows[..., None]
        if rows.shape[-1:] != weights.shape:
            raise ValueError(f"X must have {len(weights)} feature(s), but has shape {rows.shape}.")
        return np.asarray(theta[0] + rows @ weights)[()]

    return Model(theta.copy(), unique, predict)


def _best(X: Array, y: Array, l2: float) -> tuple[Array, bool]:
    if l2 and X.shape[1] > max(len(y), 100):
        # Penalized weights are a mixture of the rows, so a wide table has few real unknowns.
        mixtures = np.linalg.qr(X.T).Q
        theta, unique = _best(X @ mixtures, y, l2)
        return np.r_[theta[0], mixtures @ theta[1:]], unique
    triangle = penalize(compress(X, y), l2)
    theta, unique = solve(triangle)
    return polish(theta, triangle, X, y, l2) if unique else theta, unique


def powers(x: ArrayLike, degree: int) -> Array:
    """The features x, x², …, up to the degree, one in each column."""
    degree = whole(degree, "degree")
    if degree > DEGREE_LIMIT:
        raise ValueError(f"degree must be at most {DEGREE_LIMIT}, not {degree}.")
    return np.vander(as_column(x, "x"), degree + 1, increasing=True)[:, 1:]


def fit_polynomial(x: ArrayLike, y: ArrayLike, degree: int, l2: float = 0.0) -> Model:
    """Fit b + w₁x + w₂x² + …; `l2` penalizes the weights of the standardized powers."""
    x, y = as_data(as_column(x, "x"), y, "x")
    # Without a penalty, shifting x leaves the best curve as it is and keeps its powers distinct.
    centre = float(x.mean()) if positive(l2, "l2", or_zero=True) == 0 else 0.0
    width = float(np.abs(x - centre).max()) or 1.0
    features = powers((x - centre) / width, degree)
    scale = Scaler(features)
    scaled = fit(scale(features), y, l2)
    curve = Polynomial(scale.to_data_units(scaled.theta))
    theta = np.zeros(len(curve.coef))
    in_data_units = curve(Polynomial([-centre / width, 1 / width])).coef
    theta[: len(in_data_units)] = in_data_units  # NumPy drops zeros from the end

    def predict(x: ArrayLike) -> Array:
        values = as_floats(x, "x")
        if values.ndim > 1:
            values = as_column(values, "x")
        return np.asarray(curve((values - centre) / width))[()]

    return Model(theta, scaled.unique, predict)
