import numpy as np
import pytest
from pytest import approx

from helpers import simulate
from helpers.datasets import SPECIES


def test_the_twenty_points(train, held_out):
    assert train.cp.tolist() == [338, 333, 328, 207, 226, 25, 179, 60, 208, 606]
    assert train.cp_after.tolist() == [640, 633, 619, 393, 428, 27, 193, 66, 226, 1591]
    assert held_out.cp.tolist() == [161, 42, 176, 305, 220, 169, 16, 136, 619, 517]
    assert held_out.cp_after.tolist() == [305, 79, 327, 567, 418, 185, 18, 150, 1646, 1340]
    assert train.species.tolist() == np.repeat(SPECIES, [5, 3, 1, 1]).tolist()
    assert held_out.species.tolist() == np.repeat(SPECIES, [5, 2, 1, 2]).tolist()


@pytest.mark.parametrize("seed", range(3))
def test_simulated_cp_ratios_are_within_three_percent_of_the_real_ones(seed):
    pokemon = simulate(15_000, seed)
    for name, real in zip(SPECIES, [1.881, 1.087, 1.079, 2.487], strict=True):
        group = pokemon[pokemon.species == name]
        assert np.mean(group.cp_after / group.cp) == approx(real, rel=0.03)
        assert group.weight.std() / group.weight.mean() == approx(1 / 8, rel=0.1)


def test_a_seed_fixes_the_pokemon_and_the_shares_are_fixed():
    assert (simulate(60, 1).cp == simulate(60, 1).cp).all()
    assert (simulate(60, 1).cp != simulate(60, 2).cp).any()
    assert [np.sum(simulate(60, 1).species == name) for name in SPECIES] == [32, 16, 8, 4]
    assert len(simulate(1)) == 1


@pytest.mark.parametrize("count", [0, -1, 2.5, 10**12])
def test_an_impossible_count_is_refused(count):
    with pytest.raises(ValueError, match="count must be"):
        simulate(count)
