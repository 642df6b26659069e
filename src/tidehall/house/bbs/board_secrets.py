"""The secret with which a board proves itself over RLogin."""

import secrets

from tidehall.house.accounts import accounts

# Sysops retype it, so it has no characters that are mistaken for each other.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
# Both ends are marked, so that it is still recognised after a slip at one, or when cut short.
_START, _END = "td7", "7qh"
# 89 bits, in 24 characters in all: Synchronet's command lines have little room for more.
_RANDOM_CHARACTERS = 18
_SHORTEST_RECOGNISED = 8


def new() -> str:
    return _START + "".join(secrets.choice(_ALPHABET) for _ in range(_RANDOM_CHARACTERS)) + _END


def digest(secret: str) -> str:
    """What is stored. Some boards change the letter case of what they send."""
    return accounts.digest_of(secret.strip().lower())


def looks_like_one(text: str) -> bool:
    """Also true of a secret that has been replaced, mistyped or put in quotes."""
    bare = "".join(filter(str.isalnum, text)).lower()
    return len(bare) >= _SHORTEST_RECOGNISED and (bare.startswith(_START) or bare.endswith(_END))
