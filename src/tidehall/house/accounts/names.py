"""Players' names: what is allowed, and when two are the same."""

import unicodedata

from tidehall.errors import Refusal

MAX_LENGTH = 24

# Persian, Indic scripts and emoji need these two; every other invisible character is refused.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def clean(typed: str, longest: int = MAX_LENGTH) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not key(name):
        raise Refusal("bad_name", "a name cannot be empty")
    if len(name) > longest:
        raise Refusal("bad_name", "a name may have {limit} characters at most", limit=longest)
    if any(map(is_control, name)):
        raise Refusal("bad_name", "a name cannot hold control characters")
    return name


def key(name: str) -> str:
    """Equal for names that differ only in case or in how their characters are encoded."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in folded if c not in _JOINERS).strip()


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in _JOINERS
