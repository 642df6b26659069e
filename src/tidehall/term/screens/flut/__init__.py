"""Flut! on the text screen."""
