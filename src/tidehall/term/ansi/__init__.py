"""ANSI art that other people have drawn: reading it, and fitting it to a caller's display."""
