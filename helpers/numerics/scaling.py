"""Standardize features with the mean and spread of the training rows, and undo it afterwards."""

import numpy as np
from numpy.typing import ArrayLike

from .inputs import Array, as_features, as_new_rows, column_names
from .triangle import ROUNDING


class Scaler:
    """`scale = Scaler(X_train)`; then `scale(X)` is (X − mean) / std for any rows, old or new."""

    def __init__(self, X: ArrayLike) -> None:
        features, self._names = as_features(X), column_names(X)
        self.mean: Array = features.mean(axis=0)
        # A few thousand rows at a time, so that a long table is not copied.
        blocks = np.array_split(features, len(features) // 4096 + 1)
        squares = sum(((block - self.mean) ** 2).sum(axis=0) for block in blocks)
        self.std: Array = divisors(np.sqrt(squares / len(features)), self.mean)

    def __repr__(self) -> str:
        return f"Scaler for {len(self.mean)} feature(s)"

    def __call__(self, X: ArrayLike) -> Array:
        values = as_new_rows(X, self._names)
        if len(self.mean) == 1:
            return np.asarray((values - self.mean[0]) / self.std[0])[()]
        if values.shape[-1:] != self.mean.shape:
            raise ValueError(
                f"X must have {len(self.mean)} features, but has shape {values.shape}."
            )
        standardized = values - self.mean
        standardized /= self.std
        return standardized

    def to_data_units(self, theta: ArrayLike) -> Array:
        """Parameters that make on X the predictions that `theta` makes on scale(X)."""
        theta = np.asarray(theta, dtype=float)
        weights = theta[..., 1:] / self.std
        return np.concatenate([theta[..., :1] - (weights @ self.mean)[..., None], weights], axis=-1)


def divisors(std: Array, mean: Array) -> Array:
    """What to divide each feature by. A constant one has no spread, only rounding: leave it be."""
    return np.where(std > ROUNDING * np.abs(mean), std, np.maximum(np.abs(mean), 1.0))
