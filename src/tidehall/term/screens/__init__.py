"""What a caller sees and can do, whichever way they came in."""
