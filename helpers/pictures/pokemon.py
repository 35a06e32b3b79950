"""Pokémon as points: CP before evolution against CP after."""

from matplotlib.axes import Axes

from ..datasets import Pokemon
from .style import BLACK, RED, SPECIES_STYLES


def scatter_pokemon(
    ax: Axes,
    pokemon: Pokemon,
    *,
    by_species: bool = False,
    test: bool = False,
    label: str | None = None,
) -> None:
    """Training Pokémon are filled and test Pokémon hollow, throughout the course."""
    if by_species:
        groups = [
            (pokemon[pokemon.species == name], style, None if test else name)
            for name, style in SPECIES_STYLES.items()
        ]
    else:
        groups = [(pokemon, {"color": RED if test else BLACK, "marker": "o"}, label)]
    for group, style, name in groups:
        ax.plot(
            group.cp,
            group.cp_after,
            linestyle="none",
            fillstyle="none" if test else "full",
            markeredgewidth=1.8 if test else 1,
            label=name,
            zorder=3,
            **style,
        )
    ax.set(xlabel="CP before evolution", ylabel="CP after evolution")
