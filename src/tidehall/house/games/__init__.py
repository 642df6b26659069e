"""Hosting a game of either kind, from its first seat to its result."""
