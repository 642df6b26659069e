"""Who meets whom in a tournament, and who is ahead. It knows nothing of the house."""
