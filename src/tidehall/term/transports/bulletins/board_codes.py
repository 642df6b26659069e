"""Board programs act on codes in the files that they show, so no name may form one.

They have no common way to quote a code, so its first character is replaced. Ctrl-A, heart codes,
0x1A and escape sequences need nothing here: `cells` has removed all control characters.
"""

import re

# With one @ in a word, only these are codes: PCBoard's colours, and Synchronet's condition, which
# runs past spaces.
_NAME_AT_BOARD = re.compile(r"[^@]*[^@\W]@(?!X[0-9A-F]{2}|IFSEC)[^@\W][^@]*", re.IGNORECASE)
_WORD = re.compile(r"[^ ]+")
_MCI_CODE = re.compile(r"%(?=[A-Za-z]{2})")


def defused(row: str) -> str:
    """A whole row, in the characters that are written. Its length stays the same."""
    row = _WORD.sub(_without_at_codes, row.replace("|", "!"))
    # ENiGMA½ would take the end of a file for a SAUCE record.
    return _MCI_CODE.sub("/", row).replace("SAUCE00", "SAUCEOO")


def _without_at_codes(word: re.Match[str]) -> str:
    return word[0] if _NAME_AT_BOARD.fullmatch(word[0]) else word[0].replace("@", "*")
