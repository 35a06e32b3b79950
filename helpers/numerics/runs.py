"""The record of one descent: where it went, how it ended, and why."""

import math
import textwrap
from functools import cached_property
from typing import Literal

import numpy as np

from .inputs import Array
from .losses import Loss, SquaredLoss, each_row
from .rules import BuiltInRule, Rule

Status = Literal["converged", "unfinished", "diverged"]
FLAT = 1e-8  # without a tolerance or a known optimum, a gradient this small counts as zero


class Run:
    """`path` has a row for the start and one for each step; `theta` is its last row."""

    def __init__(self, loss: Loss, rule: Rule, path: Array, tolerance: float | None) -> None:
        self.loss, self.rule, self.tolerance = loss, rule, tolerance
        self._overflowed = not self._finite(path[-1:]).all()
        self.path = path[: max(1, self._finite(path).argmin())] if self._overflowed else path
        self.theta = self.path[-1].copy()
        self.steps = len(self.path) - 1
        self.status: Status = self._judge()

    def __repr__(self) -> str:
        return textwrap.fill(self.diagnosis, 90)

    @cached_property
    def losses(self) -> Array:
        """The loss at each row of the path."""
        return self._losses_at(self.path)

    def _losses_at(self, rows: Array) -> Array:
        return each_row(self.loss, self.loss, rows).reshape(-1)

    def _finite(self, rows: Array) -> np.ndarray:
        return np.isfinite(self._losses_at(rows)) & np.isfinite(rows).all(axis=1)

    @cached_property
    def _slope(self) -> float:
        return float(np.max(np.abs(self.loss.gradient(self.theta))))

    @cached_property
    def _rate_and_limit(self) -> tuple[float, float] | None:
        """The rate and the largest stable one, for the rules and losses that have such a limit."""
        if type(self.loss) is SquaredLoss and isinstance(self.rule, BuiltInRule):
            settings = self.rule.settings
            if self.rule.name in ("plain", "momentum"):
                return settings["rate"], self.loss.stable_rate * (1 + settings.get("beta", 0))
        return None

    def _judge(self) -> Status:
        if self._overflowed:
            return "diverged"
        if self.tolerance is None and isinstance(self.loss, SquaredLoss):
            arrived = self.loss.at_optimum(self.theta)
        else:
            arrived = self._slope <= (FLAT if self.tolerance is None else self.tolerance)
        if arrived:
            return "converged"
        if self._rate_and_limit:
            rate, limit = self._rate_and_limit
            return "diverged" if rate > limit and self.steps else "unfinished"
        return "diverged" if self._running_away() else "unfinished"

    def _running_away(self) -> bool:
        """Above the first loss and climbing in ever longer steps. One overshoot is not enough."""
        recent = self.path[-20:]
        losses = self._losses_at(recent)
        strides = np.linalg.norm(np.diff(recent, axis=0), axis=1)
        climbing = (np.diff(losses) > 0).all() and (np.diff(strides) > 0).all()
        return bool(len(recent) > 2 and climbing and losses[-1] > self.loss(self.path[0]))

    @cached_property
    def diagnosis(self) -> str:
        """What happened, why, and what to try."""
        first, last = self._losses_at(self.path[[0, -1]])
        change = (
            "overflowed" if self._overflowed else f"went from {_amount(first)} to {_amount(last)}"
        )
        steps = f"{self.steps:,} step{'' if self.steps == 1 else 's'}"
        if self.status == "converged":
            reason = self._why_converged()
        elif self.status == "diverged":
            reason = self._why_diverged()
        else:
            reason = self._why_unfinished(rose=bool(last > first))
        return f"{self.status.capitalize()} after {steps}: the loss {change}. {reason}"

    def _why_converged(self) -> str:
        if not isinstance(self.loss, SquaredLoss):
            return "The ground is flat here: a minimum, or perhaps a saddle point or a plateau."
        if self.loss.at_optimum(self.theta):
            return "This is the least loss there is."
        return (
            f"The gradient is within the tolerance. {self._gap()} A smaller tolerance gets closer."
        )

    def _why_diverged(self) -> str:
        if not self._rate_and_limit:
            return (
                "The steps grew instead of settling. Try a rate ten times smaller. If no rate "
                "helps, check that the gradient is right and that the step goes against it."
            )
        rate, limit = self._rate_and_limit
        return (
            f"The rate {_short(rate)} is {rate / limit:.4g} times the stability limit, "
            f"{_short(limit)}, so each step overshoots by more than the last. Try a rate below "
            f"the limit, such as {_round_rate_below(0.9 * limit)}, or standardize the features."
        )

    def _why_unfinished(self, rose: bool) -> str:
        if self._rate_and_limit and isinstance(self.loss, SquaredLoss):
            rate, limit = self._rate_and_limit
            advice = "Try more steps."
            if rate < limit / 4:
                advice = (
                    f"Try more steps, or a larger rate such as {_round_rate_below(0.9 * limit)}."
                )
            elif 100 < self.loss.condition_number < math.inf:
                advice = (
                    "The valley is narrow (condition number "
                    f"{_amount(self.loss.condition_number)}), so no stable rate is quick. "
                    "Standardize the features, or take more steps."
                )
            elif rate > 0.95 * limit:
                advice = "So near the limit, the zigzag hardly shrinks. Try a smaller rate."
            share = (
                f"The rate is {100 * rate / limit:.3g}% of the stability limit, {_short(limit)}."
            )
            return f"{self._gap()} {share} {advice}"
        if rose:
            return f"{self._gap()} The steps overshoot or point uphill: try a smaller rate."
        return f"{self._gap()} Try more steps. Raise the rate if it crawls, lower it if it jitters."

    def _gap(self) -> str:
        if not isinstance(self.loss, SquaredLoss):
            return f"The steepest slope is still {self._slope:.3g}."
        return f"That is {_amount(self.loss.excess(self.theta))} above the least possible."


def _amount(value: float) -> str:
    return f"{value:,.0f}" if 1e3 <= abs(value) < 1e12 else f"{value:.4g}"


def _short(rate: float) -> str:
    """A rate as a student would type it: 1.145e-6."""
    return f"{rate:.4g}".replace("e-0", "e-")


def _round_rate_below(rate: float) -> str:
    unit = 10 ** math.floor(math.log10(rate))
    return _short(math.floor(rate / unit) * unit)
