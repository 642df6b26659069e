"""CONFLUX's phrases: the built-in ones, and reading those in people's own files."""
