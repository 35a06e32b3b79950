"""Time the course against fair baselines: `python -m tools.benchmark`."""
