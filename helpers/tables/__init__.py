"""Read a student's own table."""

from .reading import read_table

__all__ = ["read_table"]
