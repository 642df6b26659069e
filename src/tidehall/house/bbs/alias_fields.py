"""Finding the alias in an RLogin handshake that has no secret to go by.

The other field may be a password or a real name. Neither may become an account's name, and since
callers choose both, one in the wrong place would also let them pose as each other.
"""

import re
from typing import Literal

_TAG = re.compile(r"\[[^\[\]]+\]")
# What SyncTERM says of itself. A gateway that passes its name on gives another speed.
_SYNCTERM = "syncterm/115200"


def by_habit(
    first: str, second: str, terminal: str, *, names_a_game: bool = False
) -> Literal[1, 2] | None:
    """None if the fields do not look like what that kind of sender puts there."""
    if not first or first == second or _TAG.match(second):
        return 2
    if (tag := _TAG.match(first)) and first[tag.end() :] == second:
        return 1
    real_name_follows = _like_a_name(first) and _like_a_name(second) and " " in second
    if terminal.lower() == _SYNCTERM:
        swapped = _like_a_name(first) and _like_a_password(second)
        return 1 if swapped or real_name_follows else 2
    if names_a_game or not terminal or terminal.lower().startswith("xtrn="):
        # Callers of a game server send a password, and then the alias.
        return None if real_name_follows else 2
    # Gateways send the alias, and then the real name.
    return None if _like_a_password(first) and _like_a_name(second) and " " not in second else 1


def _like_a_name(field: str) -> bool:
    return field[:1].isupper() and not field.isupper() and not any(map(str.isdigit, field))


def _like_a_password(field: str) -> bool:
    return " " not in field and any(c.isdigit() or c in "!#$%&*+=?@" for c in field)
