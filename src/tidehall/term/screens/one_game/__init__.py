"""A call that opens straight on one game, and goes back to the board from there."""
