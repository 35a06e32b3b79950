"""start.py's decisions, with venv and pip replaced so that nothing is downloaded."""

import os
from pathlib import Path

import pytest
import yaml

import start


@pytest.fixture
def calls(tmp_path, monkeypatch):
    calls = []

    def call(command, cwd=None):
        calls.append(command[2])
        if command[2] == "venv":
            python = Path(command[3], "Scripts/python.exe" if os.name == "nt" else "bin/python")
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return command[2] == "pip" and (tmp_path / "offline").exists()

    (tmp_path / "requirements.txt").write_text("numpy")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start.subprocess, "call", call)
    return calls


def test_it_installs_once_and_again_when_the_list_changes(calls, tmp_path):
    start.prepare(".venv", "requirements.txt")
    start.prepare(".venv", "requirements.txt")
    assert calls == ["venv", "pip"]
    (tmp_path / "requirements.txt").write_text("numpy\npandas")
    start.prepare(".venv", "requirements.txt")
    assert calls.count("pip") == 2


def test_a_failed_install_is_tried_again(calls, tmp_path):
    (tmp_path / "offline").touch()
    with pytest.raises(SystemExit, match="Could not install"):
        start.prepare(".venv", "requirements.txt")
    (tmp_path / "offline").unlink()
    start.prepare(".venv", "requirements.txt")
    assert calls.count("pip") == 2


def test_conda_and_pip_get_the_same_packages():
    lines = (start.ROOT / "requirements.txt").read_text().splitlines()
    pip = [line for line in lines if line and not line.startswith("#")]
    conda = yaml.safe_load((start.ROOT / "environment.yml").read_text())["dependencies"]
    plain = [name.replace("-base>", ">").replace("-core>", ">") for name in conda]
    assert plain == ["python>=3.11", *pip]
