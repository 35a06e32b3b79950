"""Stands in for the real `helpers` package, so that the lessons find it wherever the course is."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
del sys.modules["helpers"]
import helpers  # noqa: E402, F401  (the package now takes this file's place)
