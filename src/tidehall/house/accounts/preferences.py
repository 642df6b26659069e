"""An account's preferences for the text screen and notices. A browser stores its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import select, update

from tidehall.bots.levels import Level
from tidehall.conflux.game import SOLVE_SECONDS
from tidehall.conflux.phrases import Language
from tidehall.house.accounts.accounts import Account
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, channels


@dataclass(frozen=True)
class Preferences:
    language: str | None = None
    """None to follow the terminal's."""
    miss_seconds: int = 2
    solve_seconds: int = SOLVE_SECONDS
    level: Level = "easy"
    phrase_language: Language | None = None
    """None for the language of the screen."""
    pack: int | None = None
    categories: Sequence[str] = ()
    colour: bool = True
    line_by_line: bool = False
    bell: bool = True
    charsets: Mapping[str, str] = field(default_factory=dict)
    """The character set that was chosen, for each kind of terminal and each BBS."""


def of_account(tx: Transaction, account: Account) -> Preferences:
    return Preferences(
        **tx.db.scalar(select(accounts.c.preferences).filter_by(id=account.id)) or {}
    )


def change(tx: Transaction, account: Account, /, **changes: Any) -> Preferences:
    """A new language is that of the account's notices too."""
    chosen = replace(of_account(tx, account), **changes)
    tx.db.execute(update(accounts).filter_by(id=account.id).values(preferences=vars(chosen)))
    if language := changes.get("language"):
        tx.db.execute(update(channels).filter_by(account_id=account.id).values(language=language))
    return chosen
