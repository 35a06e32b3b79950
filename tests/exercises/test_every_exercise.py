"""What holds for all exercises. The files beside this one try answers as students write them."""

import pytest

from helpers import check
from helpers.checks import exercises

ALL = list(exercises())


@pytest.mark.parametrize("exercise", ALL, ids=lambda exercise: exercise.name)
class TestEachExercise:
    def test_the_solution_passes(self, exercise):
        assert check(exercise.name, exercise.solution).passed

    def test_each_named_mistake_gets_its_own_message(self, exercise):
        for key, value in getattr(exercise, "mistakes", {}).items():
            answer, message = (value, key) if callable(value) else (key, value)
            feedback = check(exercise.name, answer)
            assert not feedback.passed and message in feedback.message

    @pytest.mark.parametrize(
        "answer", [..., None, "?", {}, float("nan"), [[1, 2], "x"], lambda: 1, lambda *_: "text"]
    )
    def test_nonsense_fails_without_raising(self, exercise, answer):
        assert not check(exercise.name, answer).passed


def test_names_are_distinct():
    assert len({exercise.name for exercise in ALL}) == len(ALL)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match="no exercise named 'gradeint'.*gradient"):
        check("gradeint", None)


def test_an_exception_points_at_the_students_line():
    def my_gradient(b, w, x, y):
        errors = y - b - w * x
        return errors[99], 0

    message = check("gradient", my_gradient).message
    assert f"line {my_gradient.__code__.co_firstlineno + 2}" in message
    assert "return errors[99], 0" in message and "IndexError" in message


def test_an_unrecognized_mistake_shows_a_small_input():
    message = check("gradient", lambda b, w, x, y: (b + 41, len(x))).message
    assert "x = [1, 2, 4]" in message
    assert "expected: (-12, -38)" in message and "you gave: (42, 3)" in message


def test_stubs_of_any_style_are_not_tried_but_a_lost_return_is_named():
    def passes(b, w, x, y):
        """To do."""

    def raises(b, w, x, y):
        raise NotImplementedError

    def forgets(b, w, x, y):
        print(b)

    for stub in (passes, raises, lambda b, w, x, y: ..., lambda b, w, x, y: (..., 2 * ...)):
        assert "not tried yet" in check("gradient", stub).message
    assert "return" in check("gradient", forgets).message


def test_a_students_text_stays_text():
    assert "<b>" not in check("gradient", lambda b, w, x, y: "<b>x</b>")._repr_html_()
