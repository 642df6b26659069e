"""The list of tournaments, and each one's screen."""
