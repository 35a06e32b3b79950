"""The reference's examples run as printed."""

import re

from tools.lessons import ROOT


def test_the_examples_in_the_helpers_reference(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "helpers.md").read_text(encoding="utf-8")
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert "-188.3668" in capsys.readouterr().out and (tmp_path / "adagrad.gif").exists()
