"""The Flut! engine: a compiled search, the five levels built on it, and the coach's review."""
