"""The day's two puzzles, and practice."""
