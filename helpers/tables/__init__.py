"""Read a student's own table, and choose from it what a model can use."""

from .choosing import choose, groups_in, is_numeric, new_row, split, summary
from .reading import read_table

__all__ = ["choose", "groups_in", "is_numeric", "new_row", "read_table", "split", "summary"]
