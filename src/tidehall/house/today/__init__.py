"""The day's two puzzles: who plays them, their first tries, streaks and results."""
