"""Lesson 03: a sweep of rates, and the two axes of a valley."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..numerics.inputs import Array
from .descent import GROUND
from .style import BLACK, BLUE, GREEN, GREY, RED


def draw_sweep(ax: Axes, rates: Array, losses: Array, least: float) -> None:
    """The final loss at each rate. Rates that end worse than the slowest one are shaded."""
    top = 1.04 * losses[0]
    ax.plot(rates, np.minimum(losses, 2 * top), color=BLUE)
    cliff = rates[losses > top].min(initial=rates[-1])
    ax.axvspan(cliff, rates[-1], color=RED, alpha=0.15, linewidth=0)
    ax.text(np.sqrt(cliff * rates[-1]), (least + top) / 2, "diverges", color=RED, ha="center")
    ax.axhline(least, color=GREY, linestyle="--", linewidth=1.5)
    ax.annotate("the least possible", (rates[0], least), (8, 5), textcoords="offset points")
    ax.set(xscale="log", xlim=rates[[0, -1]], ylim=(0.98 * least, top))
    ax.set(xlabel="rate", ylabel="final loss")
    ax.yaxis.set_major_formatter("{x:,.0f}")


def draw_gentle_valley(left: Axes, right: Axes) -> None:
    """A made-up valley, wide enough to see: its downhill arrows, then a descent in it."""
    turn = np.radians(-22)
    along, across = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    hessian = np.outer(along, along) + 9 * np.outer(across, across)
    grid = np.stack(np.meshgrid(np.linspace(-5, 5, 90), np.linspace(-3.4, 3.4, 90)), axis=-1)
    height = np.sqrt(np.sum(grid @ hessian * grid, axis=-1))
    for ax in (left, right):
        ax.contourf(grid[..., 0], grid[..., 1], height, 12, cmap=GROUND)
        for direction, colour in ((along, BLUE), (across, GREEN)):
            ax.axline((0, 0), tuple(direction), color=colour, linestyle="--", linewidth=1.5)
        ax.text(3.5, -2.5, "along", color=BLUE, weight="bold")
        ax.text(1.5, 2.8, "across", color=GREEN, weight="bold")
        ax.plot(0, 0, "x", color=BLACK, markersize=12, markeredgewidth=3)
        ax.set(aspect="equal", xticks=[], yticks=[], xlabel="bias b", ylabel="weight w")
    for along_part, across_part in [(-4, 0), (4, 0), (0, 2), (0, -2), (-3, -1.8), (3, 1.8)]:
        point = along_part * along + across_part * across
        colour = GREY if along_part and across_part else BLUE if along_part else GREEN
        downhill = -hessian @ point
        arrow: dict[str, Any] = {"arrowstyle": "-|>", "lw": 2.5, "color": colour, "shrinkA": 0}
        tip = point + 1.3 * downhill / np.linalg.norm(downhill)
        left.annotate("", tip, point, arrowprops=arrow)
        left.plot(*point, "o", color=colour)
    path = [-4.4 * along + 1.3 * across]
    for _ in range(14):
        path.append(path[-1] - 0.195 * hessian @ path[-1])
    right.plot(*np.transpose(path), "o-", color=RED, linewidth=1.5, markersize=4)
    left.set_title("On an axis, downhill points at the cross")
    right.set_title("Descent zigzags across, creeps along")
    left.figure.suptitle("A made-up valley, far gentler than ours")
