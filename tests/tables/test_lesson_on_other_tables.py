"""Lesson 12 with its one cell changed, as a new user runs it."""

import warnings
from datetime import datetime

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager

from helpers.explorers.own_table import upload_button, uploaded
from helpers.pictures import lettering
from tools.lessons import ROOT, read


def play(source, target, features=None):
    plt.switch_backend("agg")
    names, labels = {"source": source}, set()
    settings = f"table = read_table({'uploaded()' if source is None else 'source'})\n"
    settings += f"target, features, as_groups = {target!r}, {features!r}, []"
    for cell in read(ROOT / "notebooks" / "12_your_own_data.ipynb").cells:
        if cell.cell_type == "code":
            exec(settings if cell.id == "settings" else cell.source, names)
            for ax in [ax for number in plt.get_fignums() for ax in plt.figure(number).axes]:
                own = [ax.xaxis.label, ax.yaxis.label]
                own += [ax.get_legend().get_title()] if ax.get_legend() else []
                labels |= {text.get_text() for text in own if not text.get_parse_math()}
            plt.close("all")
    return names, labels


@pytest.mark.parametrize(
    ("name", "target", "features", "columns", "said"),
    [
        ("Auto.csv", "mpg", ["horsepower", "name"], 2, "Left out 5 of 397 rows"),
        ("winequality-red.csv", "quality", None, 12, "on 1,599 rows"),
        ("Advertising.csv", "Sales", None, 4, "from TV, Radio, Newspaper, on 200 rows"),
    ],
)
def test_published_tables(shared_data, capsys, name, target, features, columns, said):
    names, _ = play(shared_data / "tables" / name, target, features)
    assert said in capsys.readouterr().out
    assert names["data"].shape[1] == columns
    assert names["runs"]["standardized"].status == "converged"
    assert names["ours"] < 0.9 * names["baseline"]


@pytest.fixture
def awkward():
    random = np.random.default_rng(0)
    x, kind = random.uniform(1, 9, 80), random.choice(["_a", "$b$"], 80)
    y = x**2 + 10 * (kind == "_a") + random.normal(size=80)
    table = pd.DataFrame({"进化前": x, "<b>x</b>": kind, "cost in $ and $": y})
    return table.to_csv(index=False).encode()


def test_an_upload_with_awkward_names(awkward):
    with pytest.raises(ValueError, match="No file has been uploaded"):
        uploaded()
    file = {"name": "<i>.csv", "type": "", "size": 1, "content": memoryview(awkward)}
    upload_button().button.value = [{**file, "last_modified": datetime.now()}]
    try:
        assert "&lt;i&gt;" in upload_button().status.value
        names, labels = play(None, "cost in $ and $")
    finally:
        upload_button.cache_clear()
    assert {"进化前", "<b>x</b>", "cost in $ and $"} <= labels
    assert names["degree"] == 2 and names["ours"] < 1.5  # the noise has a spread of 1


def test_groups_alone(awkward):
    names, _ = play(awkward, "cost in $ and $", ["<b>x</b>"])
    assert names["degree"] == 1 and names["X"].shape == (64, 1)


def test_one_line_says_which_font_to_install(monkeypatch, capsys):
    latin = [font for font in font_manager.fontManager.ttflist if "DejaVu" in font.name]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", latin)
    lettering.say_what_to_install.cache_clear()
    with warnings.catch_warnings():
        lettering.as_typed("größe")
        assert capsys.readouterr().out == ""
        lettering.as_typed("进化前")
        lettering.as_typed("进化后")
    assert capsys.readouterr().out.count("Noto Sans CJK") == 1
