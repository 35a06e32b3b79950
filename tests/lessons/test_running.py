"""Run each lesson here, where the tests can reach its explorers and its exercises."""

import contextlib
import re
import warnings
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import pytest

import helpers
from helpers.checks import exercises
from helpers.explorers.explorer import Explorer
from tools import quoting
from tools.lessons import ENGLISH, label, read

LESSONS = [path for path in ENGLISH if re.match(r"(?!00)\d\d", path.name)]


@dataclass
class Played:
    explorers: list = field(default_factory=list)
    feedback: dict = field(default_factory=dict)
    solutions: dict = field(default_factory=dict)
    names: dict = field(default_factory=dict)


@pytest.fixture(scope="module", params=LESSONS, ids=label)
def played(request):
    record, make, check = Played(), Explorer.__init__, helpers.check

    def make_and_keep(self, *args, **kwargs):
        make(self, *args, **kwargs)
        record.explorers.append(self)

    def check_and_keep(name, answer):
        record.feedback[name] = check(name, answer)
        return record.feedback[name]

    plt.switch_backend("agg")
    with pytest.MonkeyPatch.context() as patch, contextlib.chdir(request.param.parent):
        patch.setattr(Explorer, "__init__", make_and_keep)
        patch.setattr(helpers, "check", check_and_keep)
        patch.setattr(plt, "show", lambda: plt.close("all"))
        for cell in read(request.param).cells:
            if cell.cell_type == "markdown":
                for match in quoting.SOLUTION.finditer(cell.source):
                    record.solutions[match[2]] = match[3], dict(record.names), cell.source
            elif "timed" not in cell.metadata:
                exec(compile(cell.source, cell.id, "exec"), record.names)
                plt.close("all")
    return record


def ends(control):
    if hasattr(control, "base"):
        return [control.base**control.min, control.base**control.max]
    if hasattr(control, "max"):
        return [control.min, control.max]
    if hasattr(control, "options"):
        values = [o[1] if isinstance(o, tuple) else o for o in control.options]
        if isinstance(control.value, tuple):
            return [tuple(values[:1]), tuple(values)]
        return [values[0], values[-1]]
    return [False, True]


def test_each_control_moves_the_picture_at_both_ends(played):
    assert played.explorers
    for explorer in played.explorers:
        for name, control in explorer.controls.items():
            before, pictures = control.value, []
            with warnings.catch_warnings():
                warnings.simplefilter("error", RuntimeWarning)
                for value in [*ends(control), before]:
                    control.value = value
                    pictures.append(bytes(explorer.image.value))
                    assert not re.search(r"\b(nan|inf)\b", explorer.text), (name, value)
            assert pictures[0] != pictures[1], name


def test_explorers_survive_all_controls_at_an_end_together(played):
    for explorer in played.explorers:
        before = explorer.values
        for end in (0, 1):
            for control in explorer.controls.values():
                control.value = ends(control)[end]
            assert explorer.text and not re.search(r"\b(nan|inf)\b", explorer.text)
        for name, value in before.items():
            explorer.controls[name].value = value


def test_untouched_exercises_say_so(played):
    assert len(played.feedback) >= 3
    for name, feedback in played.feedback.items():
        assert not feedback.passed and "not tried yet" in feedback.message, name


def test_each_solution_passes_where_the_lesson_shows_it(played):
    assert played.solutions.keys() == played.feedback.keys()
    for name, (code, names, text) in played.solutions.items():
        assert text.count("<details>") >= 2, f"{name} needs a hint before its solution"
        exec(code, names)
        answer = names[re.match(r"(?:def )?(\w+)", code)[1]]
        assert helpers.check(name, answer).passed, name


def test_every_exercise_is_set_in_exactly_one_lesson():
    text = " ".join(cell.source for path in LESSONS for cell in read(path).cells)
    assert sorted(m[2] for m in quoting.SOLUTION.finditer(text)) == sorted(
        exercise.name for exercise in exercises()
    )
