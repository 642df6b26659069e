"""Accounts, games and scores: the only code that writes to the store.

Most operations are plain functions of a `Transaction`, which a front end hands to `House.read` or
`House.write`. `assembly.py` puts a house together.
"""
