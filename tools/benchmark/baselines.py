"""The loops that a careful programmer would write without `helpers`. Each keeps its whole path."""

from math import sqrt

import numpy as np

from helpers.numerics.inputs import Array

Points = list[tuple[float, float]]
Path = list[tuple[float, float]]


def plain(points: Points, rate: float, b: float, w: float, steps: int) -> Path:
    path = [(b, w)]
    for _ in range(steps):
        db = dw = 0.0
        for x, y in points:
            error = b + w * x - y
            db += error
            dw += error * x
        b -= rate * 2 * db
        w -= rate * 2 * dw
        path.append((b, w))
    return path


def momentum(points: Points, rate: float, b: float, w: float, steps: int) -> Path:
    path, vb, vw = [(b, w)], 0.0, 0.0
    for _ in range(steps):
        db = dw = 0.0
        for x, y in points:
            error = b + w * x - y
            db += error
            dw += error * x
        vb, vw = 0.9 * vb + 2 * db, 0.9 * vw + 2 * dw
        b, w = b - rate * vb, w - rate * vw
        path.append((b, w))
    return path


def adagrad(points: Points, rate: float, b: float, w: float, steps: int) -> Path:
    path, sb, sw = [(b, w)], 0.0, 0.0
    for _ in range(steps):
        db = dw = 0.0
        for x, y in points:
            error = b + w * x - y
            db += error
            dw += error * x
        db, dw = 2 * db, 2 * dw
        sb, sw = sb + db * db, sw + dw * dw
        b, w = b - rate * db / (sqrt(sb) + 1e-10), w - rate * dw / (sqrt(sw) + 1e-10)
        path.append((b, w))
    return path


def rmsprop(points: Points, rate: float, b: float, w: float, steps: int) -> Path:
    path, sb, sw = [(b, w)], 0.0, 0.0
    for _ in range(steps):
        db = dw = 0.0
        for x, y in points:
            error = b + w * x - y
            db += error
            dw += error * x
        db, dw = 2 * db, 2 * dw
        sb, sw = 0.99 * sb + 0.01 * db * db, 0.99 * sw + 0.01 * dw * dw
        b, w = b - rate * db / (sqrt(sb) + 1e-8), w - rate * dw / (sqrt(sw) + 1e-8)
        path.append((b, w))
    return path


def adam(points: Points, rate: float, b: float, w: float, steps: int) -> Path:
    path, mb, mw, sb, sw = [(b, w)], 0.0, 0.0, 0.0, 0.0
    for t in range(1, steps + 1):
        db = dw = 0.0
        for x, y in points:
            error = b + w * x - y
            db += error
            dw += error * x
        db, dw = 2 * db, 2 * dw
        mb, mw = 0.9 * mb + 0.1 * db, 0.9 * mw + 0.1 * dw
        sb, sw = 0.999 * sb + 0.001 * db * db, 0.999 * sw + 0.001 * dw * dw
        mended_rate, mend = rate / (1 - 0.9**t), 1 - 0.999**t
        b -= mended_rate * mb / (sqrt(sb / mend) + 1e-8)
        w -= mended_rate * mw / (sqrt(sw / mend) + 1e-8)
        path.append((b, w))
    return path


def mean_loss_in_numpy(x: Array, y: Array, rate: float, b: float, w: float, steps: int) -> Path:
    path = [(b, w)]
    for _ in range(steps):
        errors = b + w * x - y
        b, w = b - rate * 2 * errors.mean(), w - rate * 2 * (errors * x).mean()
        path.append((b, w))
    return path


def matrix_loop(X: Array, y: Array, rate: float, steps: int) -> Array:
    A = np.column_stack([np.ones(len(y)), X])
    path = np.zeros((steps + 1, A.shape[1]))
    for t in range(steps):
        path[t + 1] = path[t] - rate * 2 * (A.T @ (A @ path[t] - y))
    return path
