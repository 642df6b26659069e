"""Deadlines: working them out, and acting when they pass."""
