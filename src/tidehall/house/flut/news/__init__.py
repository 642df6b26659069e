"""Flut!'s News: a numbered story for each finished game of a ledger."""
