"""Cells, keys and character sets: everything between a byte stream and a screen."""
