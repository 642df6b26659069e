"""What the rules of both games share: the Game protocol, moves, and checked fields."""
