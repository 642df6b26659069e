"""A house as a club: its owners, what they decide, and who is let in."""
