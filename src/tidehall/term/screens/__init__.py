"""What a caller sees and can do, over any transport."""
