import subprocess
import sys
import zipfile

import pytest

from regression_course import layout


def test_the_wheel_carries_the_whole_course(tmp_path):
    pytest.importorskip("hatch_requirements_txt", reason="building needs requirements-dev.txt")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=layout.SOURCE, check=True)
    installed, copy = tmp_path / "installed", tmp_path / "copy"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    for arguments in (
        ["-m", "regression_course", "copy", copy],
        ["-c", "import helpers; helpers.load_pokemon()"],
    ):
        subprocess.run([sys.executable, *arguments], cwd=installed, check=True)
    assert set(layout.visible_files(copy)) == set(layout.course_files())
    own_files = set(layout.visible_files(layout.PACKAGE))
    assert own_files <= set(layout.visible_files(installed / "regression_course"))
