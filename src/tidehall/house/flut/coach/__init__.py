"""The coach: hints and taking back during a game, and reviews and second tries after it."""
