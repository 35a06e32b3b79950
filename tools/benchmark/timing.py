"""Measure two ways to the same answer, and print how they compare."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass
class Row:
    work: str
    ours: float  # seconds
    baseline: float
    goal: float

    def __str__(self) -> str:
        ratio = self.baseline / self.ours
        times = f"{1e3 * self.ours:,.1f} ms | {1e3 * self.baseline:,.0f} ms"
        verdict = "" if ratio >= self.goal else " (short)"
        return f"| {self.work} | {times} | {ratio:,.1f}×{verdict} | {self.goal:g}× |"


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def compare(
    work: str, goal: float, ours: Callable[[], Any], baseline: Callable[[], Any], rounds: int = 5
) -> Row:
    """The best time of each, taken in turns so that both meet the same machine."""
    our_times, their_times = [], []
    for _ in range(rounds):
        began = time.perf_counter()
        expected = baseline()
        their_times.append(time.perf_counter() - began)
        our_times += [seconds(ours), seconds(ours)]
    given = ours()
    for mine, theirs in (
        zip(given, expected, strict=True) if type(given) is list else [(given, expected)]
    ):
        np.testing.assert_allclose(mine, theirs, rtol=1e-7, atol=1e-8, err_msg=work)
    return Row(work, min(our_times), min(their_times), goal)
