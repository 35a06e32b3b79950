import subprocess
import sys

import pytest

from regression_course import layout
from regression_course.cli import main


def test_a_copy_stands_alone(tmp_path):
    folder = tmp_path / "my 课程"
    main(["copy", str(folder)])
    code = "import helpers; helpers.load_pokemon(); print(ascii(helpers.__file__))"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=folder / "notebooks")
    assert found.decode().strip() == ascii(str(folder / "helpers" / "__init__.py"))
    assert (folder / "LICENSE").is_file() and (folder / "docs/installing.md").is_file()


def test_copying_again_adds_what_is_missing_and_keeps_the_rest(tmp_path, capsys):
    main(["copy", str(tmp_path)])
    mine, lost = tmp_path / "notebooks/00_start_here.ipynb", tmp_path / "helpers/__init__.py"
    mine.write_text("my work")
    lost.unlink()
    capsys.readouterr()
    main(["copy", str(tmp_path)])
    said = capsys.readouterr().out
    assert mine.read_text() == "my work" and lost.is_file()
    assert said.startswith("Added 1 of")
    assert "notebooks/00_start_here.ipynb  (differs" in said
    assert "  LICENSE\n" in said and "  helpers/__init__.py" not in said


def test_checkpoints_and_caches_stay_behind(small_course):
    names = [name.as_posix() for name in layout.course_files(small_course)]
    assert "notebooks/00_start_here.ipynb" in names
    assert not [name for name in names if "checkpoint" in name or "pycache" in name]


@pytest.mark.parametrize("inside", ["", "deeper"])
def test_a_file_in_the_way_is_named(tmp_path, inside):
    (tmp_path / "essay").write_text("my work")
    with pytest.raises(SystemExit, match="essay"):
        main(["copy", str(tmp_path / "essay" / inside)])
    assert (tmp_path / "essay").read_text() == "my work"


def test_an_installed_command_finds_the_course_around_it(small_course, monkeypatch):
    monkeypatch.setattr(layout, "INSTALLED", True)
    monkeypatch.chdir(small_course / "notebooks/zh")
    assert layout.default_folder() == small_course
    monkeypatch.chdir(small_course.parent)
    assert layout.default_folder() == small_course.parent / "regression-course"
