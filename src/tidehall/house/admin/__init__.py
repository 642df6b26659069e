"""What the operator can do: moderate accounts and games, and check the database."""
