"""Bots against each other, without a house."""
