"""The house's own bots: their turns, and the threads in which they think."""
