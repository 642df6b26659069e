"""Who is here, the ratings, and each player's page."""
