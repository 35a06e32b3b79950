"""Lesson 09: fit one model to many simulated training sets, and split its error into three."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from matplotlib.collections import LineCollection

from ..datasets import simulate
from ..numerics.inputs import Array
from ..pictures import BLACK, BLUE, GREY, ORANGE, SKY
from ..pictures.canvas import stage
from .controls import choice_slider, slider
from .explorer import Explorer

HIGHEST_DEGREE, SIZES = 5, (15, 30, 60, 120, 240, 480)
SETS, SETS_DRAWN, WORLD_SEED = 100, 20, 1000
TALLEST_BAR = 6000


@dataclass(frozen=True)
class Fits:
    """One curve for each training set, and the parts of their mean squared error."""

    cp: Array
    curves: Array
    noise: float
    bias_squared: float
    variance: float

    @property
    def summary(self) -> str:
        bias_squared, variance = round(self.bias_squared), round(self.variance)
        return f"bias² {bias_squared:,} + variance {variance:,} = {bias_squared + variance:,}"


@cache
def _world() -> tuple[Array, Array, Array, float]:
    """Each CP, its share of all Pokémon and its mean target; and the noise around those means."""
    world = simulate(200_000, WORLD_SEED)
    cp, group, counts = np.unique(world.cp, return_inverse=True, return_counts=True)
    means = np.bincount(group, world.cp_after) / counts
    return cp, counts / len(world), means, float(np.mean((world.cp_after - means[group]) ** 2))


def _terms(cp: Array) -> Array:
    """1, z, z², … along a new last axis, for a z that runs from about −1 to 1."""
    return np.asarray((cp[:, None] / 300 - 1) ** np.arange(HIGHEST_DEGREE + 1))


@cache
def _triangles(rows: int) -> Array:
    """The QR triangle of each training set (see lesson 11). Its corners serve lower degrees."""
    samples = (simulate(rows, seed) for seed in range(SETS))
    return np.asarray(np.linalg.qr([np.c_[_terms(s.cp), s.cp_after] for s in samples], mode="r"))


@cache
def many_fits(degree: int, rows: int) -> Fits:
    cp, shares, means, noise = _world()
    triangles, used = _triangles(rows), slice(degree + 1)
    thetas = np.linalg.solve(triangles[:, used, used], triangles[:, used, -1:])[..., 0]
    curves = thetas @ _terms(cp)[:, used].T
    bias_squared, variance = (curves.mean(axis=0) - means) ** 2, curves.var(axis=0)
    return Fits(cp, curves, noise, float(shares @ bias_squared), float(shares @ variance))


def explore_bias_and_variance() -> Explorer:
    for size in SIZES:
        _triangles(size)  # now, so that no frame waits for them
    data, parts = stage(2, width_ratios=(3, 2))
    crowd = simulate(1500, WORLD_SEED)
    data.plot(crowd.cp, crowd.cp_after, ".", color=GREY, markersize=4, alpha=0.5)
    data.set(xlim=(0, 600), ylim=(-200, 1900), title="Each simulated training set has its own fit")
    data.set(xlabel="CP before evolution", ylabel="CP after evolution")
    fits = data.add_collection(LineCollection([], colors=SKY, linewidths=1, label="one fit"))
    (average,) = data.plot([], [], color=BLACK, label="the average fit")
    data.legend(loc="upper left")
    bars = parts.bar(["noise", "bias²", "variance"], 0, color=[GREY, ORANGE, BLUE])
    parts.set(ylim=(0, TALLEST_BAR), ylabel="CP²", title="Three parts of the MSE")

    def update(degree: int, rows: int) -> str:
        found = many_fits(degree, rows)
        fits.set_segments([np.c_[found.cp, curve][::8] for curve in found.curves[:SETS_DRAWN]])
        average.set_data(found.cp[::4], found.curves.mean(axis=0)[::4])
        heights = found.noise, found.bias_squared, found.variance
        for bar, height in zip(bars, heights, strict=True):
            bar.set_height(min(height, TALLEST_BAR))
        if found.bias_squared + found.variance < found.noise / 4:
            verdict = "Both are small beside the noise, which only a new feature could reduce."
        elif found.bias_squared > found.variance:
            verdict = "Bias² exceeds variance: the fits agree, and share the same mistake."
        else:
            verdict = "Variance exceeds bias²: the fit depends on which Pokémon you caught."
        return (
            f"Degree {degree}, {rows} rows: noise {found.noise:,.0f}; {found.summary}\n"
            f"{verdict}{' It is off the chart.' * (max(heights) > TALLEST_BAR)}"
        )

    return Explorer(
        update,
        [fits, average, *bars],
        degree=slider("degree", 1, HIGHEST_DEGREE, value=4),
        rows=choice_slider("training rows", SIZES, value=30),
    )
