"""Pictures with sliders. `explorer` and `controls` are the machinery; the rest are the lessons'."""
