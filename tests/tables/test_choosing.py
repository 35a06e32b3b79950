"""Choosing a target and features, splitting, and making a new row."""

import numpy as np
import pandas as pd
import pytest

from helpers import read_table
from helpers.tables import choose, choosing, new_row, split, summary


@pytest.fixture
def table():
    random = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "n": range(1, 21),
            "PersonId": random.permutation(20) + 500,
            "name": [f"person {index}" for index in range(20)],
            "planet": "Earth",
            "patchy": [1.0, 2.0, 4.0] + [np.nan] * 17,
            "year": range(2000, 2020),
            "kind": ["a", "b", "b", "b"] * 5,
            "y": random.normal(size=20),
        }
    )


def test_only_useful_columns_are_offered(table, capsys):
    assert list(choose(table, "y")) == ["year", "kind", "y"]
    said = capsys.readouterr().out
    assert "'n': it numbers the rows" in said and "'patchy': most of its values" in said
    assert summary(table).count("not offered") == 4


def test_a_count_can_be_asked_for_but_names_cannot(table):
    assert list(choose(table, "y", ["n", "name"])) == ["n", "y"]
    assert list(choose(table[["n", "y"]], "y")) == ["n", "y"]


def test_codes_become_groups(table):
    table["region"] = [1, 2, 3, 1] * 5
    assert choose(table, "y", "region", ["region"])["region"].dtype == "category"


def test_rows_left_out_are_named_as_in_the_file(capsys):
    text = "Title\n\nx,y\n5,\n\n" + "".join(f"{n * n},{n}\n" for n in range(12)) + "\ninf,3\n"
    data = choose(read_table(text.encode()), "y")
    assert "Left out 2 of 14 rows" in (said := capsys.readouterr().out) and "rows 4, 19." in said
    assert data.index.tolist() == list(range(6, 18))


@pytest.mark.parametrize(
    ("target", "features", "cause"),
    [
        ("Y", None, "target: there is no column 'Y'. The columns are 'n', "),
        ("y", ["yaer"], "features: there is no column 'yaer'"),
        ("kind", None, "holds text"),
        ("y", ["y"], "cannot also be a feature"),
        ("y", ["name"], "No feature is left"),
        ("y", ["patchy"], "Only 3 rows"),
    ],
)
def test_a_bad_choice_names_its_cause(table, target, features, cause):
    with pytest.raises(ValueError, match=cause):
        choose(table, target, features)


def test_too_large_a_model_is_refused(table, monkeypatch):
    monkeypatch.setattr(choosing, "MOST_NUMBERS", 100)
    with pytest.raises(ValueError, match="more than 100 numbers"):
        choose(table, "y")


def test_the_split_is_a_repeatable_shuffled_partition(table):
    train, test = split(table)
    assert len(test) == 4 and sorted([*train.index, *test.index]) == list(range(20))
    assert test.index.equals(split(table)[1].index)
    assert not test.index.equals(split(table, seed=1)[1].index)


def test_a_new_row(table, capsys):
    data = choose(table, "y")
    assert new_row(data, "y", {}).to_dict("list") == {"year": [2009.5], "kind": ["b"]}
    assert new_row(data, "y", {"year": 2050})["year"][0] == 2050
    assert "training saw only 2000 to 2019" in capsys.readouterr().out
    for values, cause in [({"kind": "c"}, "one of"), ({"year": "x"}, "number"), ({"q": 1}, "'q'")]:
        with pytest.raises(ValueError, match=cause):
            new_row(data, "y", values)
