"""Accounts: their names, the ways to sign in to them, and their preferences."""
