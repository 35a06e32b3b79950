"""Losses, rules, descent and fits. Start with `losses`, `rules` and `descent`."""
