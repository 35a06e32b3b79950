"""All of lesson 12 on a simulated table of a million rows, in a fresh kernel."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from .. import lessons
from .kernel import printed
from .numbers import write_table
from .timing import seconds

BEGIN = "import time\nbegan = time.perf_counter()"
END = (
    "import resource\n"
    "print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6)"
)


def rows() -> Iterator[str]:
    (lesson,) = (path for path in lessons.ENGLISH if path.name.startswith("12"))
    cells = {c.id: c.source for c in lessons.read(lesson).cells if c.cell_type == "code"}
    with tempfile.TemporaryDirectory() as folder:
        file = write_table(Path(folder), 1_000_000, 20)
        choices = "target, features, as_groups = 'x0', None, []"
        cells["settings"] = f"{BEGIN}\ntable = read_table({str(file)!r})\n{choices}"
        runs = [printed([*cells.values(), END])[-1].split() for _ in range(3)]
        took, peak = min((float(time), float(memory)) for time, memory in runs)
        pandas = min(seconds(lambda: pd.read_csv(file)) for _ in range(3))
    yield (
        f"Lesson 12 on 1,000,000 × 20: {took:.1f} s, which is {took / pandas:.1f} times "
        f"`read_csv`'s {pandas:.2f} s; at most {peak:.1f} GB"
    )
