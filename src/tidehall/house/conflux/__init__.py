"""CONFLUX in the house: its Kind, champions, phrases and packs."""
