"""Accounts, games and scores: the only code that writes to the store.

Each job is a plain function of a `Transaction`, which a front end hands to `House.read` or
`House.write`.
"""
