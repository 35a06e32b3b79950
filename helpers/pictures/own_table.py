"""Lesson 12's figures. They suit any table, so their titles are worked out from the data."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..numerics.fits import fit
from ..numerics.inputs import Array
from ..numerics.runs import Run
from ..tables import groups_in, is_numeric
from .lettering import as_typed
from .style import BLACK, BLUE, GREEN, GREY, ORANGE, PURPLE, RED, SKY

MOST_POINTS = 1500
LOOKS = [(BLUE, "o"), (ORANGE, "s"), (GREEN, "^"), (PURPLE, "D"), (SKY, "v"), (RED, "P")]


def thinned(rows: int) -> np.ndarray:
    """The positions of as many rows as a figure can show."""
    return np.linspace(0, rows - 1, min(rows, MOST_POINTS)).astype(int)


def label_axes(ax: Axes, x: str, y: str) -> None:
    ax.set_xlabel(x, **as_typed(x))
    ax.set_ylabel(y, **as_typed(y))


def first_number(train: pd.DataFrame, target: str) -> str | None:
    return next((name for name in train.columns.drop(target) if is_numeric(train[name])), None)


def trend(ax: Axes, x: pd.Series, y: pd.Series, colour: str, marker: str) -> float:
    """Draw the points and the best line through all of them, and return its slope."""
    shown = thinned(len(x))
    ax.scatter(x.iloc[shown], y.iloc[shown], 22, colour, marker=marker, alpha=0.6, linewidths=0)
    line, ends = fit(x, y), np.array([x.min(), x.max()])
    ax.plot(ends, line.predict(ends), color=colour, linewidth=3)
    return float(line.theta[1])


def look(ax: Axes, train: pd.DataFrame, target: str) -> None:
    """The target against the first numeric feature, or else against the first feature's groups."""
    if (name := first_number(train, target)) is None:
        name = train.columns.drop(target)[0]
        groups = groups_in(train[name])[:8]
        ax.boxplot([train[target][train[name] == group] for group in groups], showfliers=False)
        ax.set_xticks(range(1, len(groups) + 1), map(str, groups), **as_typed(*groups))
        ax.set_title("Each box holds the middle half of a group")
    else:
        slope = trend(ax, train[name], train[target], GREY, "o")
        ax.set_title(f"Taken together, the rows slope {'up' if slope > 0 else 'down'}")
        print(f"Slope over all training rows: {slope:+.3g}")
    label_axes(ax, name, target)


def look_by_group(ax: Axes, train: pd.DataFrame, target: str) -> None:
    """A line for each group of the first text feature, or for each third of the second number."""
    name = first_number(train, target)
    others = [other for other in train.columns if other not in (name, target)]
    if name is None or not others:
        look(ax, train, target)
        print("Lines within groups need a numeric feature and one other.")
        return
    by: str = next((other for other in others if not is_numeric(train[other])), others[0])
    column = train[by]
    if is_numeric(column):
        thirds = np.searchsorted(column.quantile([1 / 3, 2 / 3]).to_numpy(), column)
        names = pd.Index(["low", "middle", "high"])
        column = pd.Series(pd.Categorical.from_codes(thirds, names), column.index)
    slopes = {}
    for group, (colour, marker) in zip(groups_in(column), LOOKS, strict=False):
        x, y = train[name][column == group], train[target][column == group]
        slopes[group] = trend(ax, x, y, colour, marker)
    rising = sum(slope > 0 for slope in slopes.values())
    ways = {0: "every line slopes down", len(slopes): "every line slopes up"}
    ax.set_title(f"Within the groups, {ways.get(rising, 'the slopes differ in sign')}")
    label_axes(ax, name, target)
    legend = ax.legend(
        ax.collections,
        map(str, slopes),
        title=by,
        markerscale=2,
        loc="upper left",
        bbox_to_anchor=(1, 1),
    )
    for text in [legend.get_title(), *legend.get_texts()]:
        text.set(**as_typed(text.get_text()))
    print("Slopes: " + ", ".join(f"{group} {slope:+.3g}" for group, slope in slopes.items()))
    if (hidden := len(groups_in(column)) - len(slopes)) > 0:
        print(f"The {hidden} smallest groups are not drawn.")


def race(ax: Axes, runs: Mapping[str, Run], rows: int) -> None:
    """The training RMSE along each run."""
    for (name, run), colour, style in zip(runs.items(), (RED, BLUE), ("--", "-"), strict=True):
        steps = np.unique(np.geomspace(1, run.steps + 1, 300).astype(int)) - 1
        ax.plot(steps, np.sqrt(run.losses[steps] / rows), style, color=colour, label=name)
    arrived = [name for name, run in runs.items() if run.status == "converged"]
    titles = ["Neither descent arrives", f"Only the {''.join(arrived)} descent arrives"]
    title = [*titles, "Both descents arrive"][len(arrived)]
    ax.set_xscale("symlog", linthresh=1, linscale=0.3)
    ax.set(xlabel="step", ylabel="training RMSE", title=title, xlim=(0, None), ylim=(0, None))
    ax.legend()


def validation_curves(
    ax: Axes, l2s: Sequence[float], scores: Mapping[int, Array], chosen: int
) -> None:
    """A curve for each degree, each thinner than the last so that equal ones all show."""
    for index, (degree, errors) in enumerate(scores.items()):
        colour, marker = LOOKS[index % len(LOOKS)]
        size = 0.55**index
        sizes: dict[str, Any] = {"linewidth": 6 * size, "markersize": 3 + 9 * size}
        ax.plot(l2s, errors, color=colour, marker=marker, label=f"degree {degree}", **sizes)
    l2, error = l2s[int(scores[chosen].argmin())], scores[chosen].min()
    ax.plot(l2, error, "o", color=BLACK, fillstyle="none", markersize=21, clip_on=False)
    ax.set(xscale="log", xlabel="penalty λ", ylabel="cross-validated RMSE")
    ax.set_title(f"Cross-validation chooses degree {chosen}, with λ = {l2:g}")
    if np.max(list(scores.values())) > 10 * error > 0:  # one wild fit must not flatten the rest
        ax.set_yscale("log")
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))


def residuals(left: Axes, right: Axes, y: pd.Series, predictions: Array) -> None:
    """The test rows: truth against prediction, and error against prediction."""
    errors = y.to_numpy() - predictions
    shown = np.union1d(thinned(len(y)), np.argsort(np.abs(errors))[-10:])
    hollow: dict[str, Any] = {"s": 26, "facecolors": "none", "edgecolors": RED}
    left.scatter(predictions[shown], y.iloc[shown], **hollow)
    left.axline((predictions[0], predictions[0]), slope=1, color=GREY, linewidth=1.5)
    left.set_title("Near the diagonal is nearly right")
    label_axes(left, "prediction", str(y.name))
    right.scatter(predictions[shown], errors[shown], **hollow)
    right.axhline(0, color=GREY, linewidth=1.5)
    right.set_title(f"Half the errors are within ±{np.median(np.abs(errors)):.3g}")
    label_axes(right, "prediction", "error")
    for ax in left, right:
        ax.xaxis.set_major_locator(MaxNLocator(5))
