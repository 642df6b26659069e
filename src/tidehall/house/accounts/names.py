"""Players' names: what is allowed, and when two are the same."""

import unicodedata

import regex

from tidehall.errors import Refusal

MAX_LENGTH = 24

# Persian, Indic scripts and emoji need these two; every other control character is refused.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# Unicode's own list, and three symbols that fonts draw as nothing.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800\ufffc\U0001d159]")
# What chooses the form of an emoji or of a letter in another script, and so does show.
_SHAPING = regex.compile(r"(?<=[\p{Emoji}\P{ASCII}])[\p{Join_Control}\p{Variation_Selector}]")
# Spaces and separate accents make what is typed longer than the name, but not by more than this.
_TYPED_PER_CHARACTER = 10


def clean(typed: str, longest: int = MAX_LENGTH) -> str:
    """A new name."""
    name = tidy(typed, longest)
    if is_blank(name):
        raise Refusal("bad_name", "a name cannot be empty")
    if hidden := _INVISIBLE.search(_SHAPING.sub("", name)):
        raise Refusal(
            "bad_name",
            "a name cannot hold an invisible character ({code})",
            code=f"U+{ord(hidden[0]):04X}",
        )
    return name


def tidy(typed: str, longest: int = MAX_LENGTH) -> str:
    """A name to look up. Stored names can hold what `clean` would refuse."""
    too_long = Refusal("bad_name", "a name may have {limit} characters at most", limit=longest)
    if len(typed) > _TYPED_PER_CHARACTER * longest:
        raise too_long
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not key(name):
        raise Refusal("bad_name", "a name cannot be empty")
    if len(name) > longest:
        raise too_long
    if any(map(is_control, name)):
        raise Refusal("bad_name", "a name cannot hold control characters")
    return name


def usable(given: str, longest: int) -> str:
    """What is left for a name of something that another program has sent. It may be empty."""
    plain = unicodedata.normalize("NFC", "".join(c for c in given if not is_control(c)))
    name = visible(plain)[:longest].rstrip()
    return "" if is_blank(name[:1]) else name


def key(name: str) -> str:
    """Equal for names that differ only in case or in how their characters are encoded.

    Keys are stored, so this must never change. `look_alikes.py` goes further, for new accounts.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in folded if c not in _JOINERS).strip()


def visible(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def is_blank(text: str) -> bool:
    """Whether nothing shows but accents, if that."""
    return all(unicodedata.category(c)[0] in "MZ" for c in visible(text))


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in _JOINERS
