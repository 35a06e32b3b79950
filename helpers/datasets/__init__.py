"""The twenty real Pokémon, and as many simulated ones as you like."""

from .pokemon import DATA, SPECIES, Pokemon, load_pokemon
from .simulator import simulate

__all__ = ["DATA", "SPECIES", "Pokemon", "load_pokemon", "simulate"]
