"""Tournaments: a Swiss or a league, in an evening or over a season."""
