"""Accounts, and the tokens that sign in to them."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import bindparam, delete, func, insert, select, update

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import look_alikes, names
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.driver_statements import DriverStatement
from tidehall.store.tables import accounts, tokens

Standing = Literal["good", "muted", "banned", "deleted"]

HOME_NAME = "Home"
FORMER_PLAYER = "(deleted)"
MAX_API_TOKENS = 20
MAX_SIGN_INS = 50
_TOKEN_ID_LENGTH = 12

IS_LOCKED = accounts.c.home & accounts.c.password_hash.is_(None)
"""`Account.locked`, for a query."""

_ACCOUNT = select(
    accounts.c.id,
    accounts.c.name,
    accounts.c.standing,
    accounts.c.home,
    accounts.c.password_hash.is_(None),
    accounts.c.bot,
    accounts.c.party_guest,
    accounts.c.owner,
)
_BY_TOKEN = DriverStatement(_ACCOUNT.join(tokens).where(tokens.c.digest == bindparam("digest")))
_OF_THE_HOUSE = _ACCOUNT.where(accounts.c.standing != "deleted", ~accounts.c.party_guest)
_TOKEN_ID = func.substr(tokens.c.digest, 1, _TOKEN_ID_LENGTH)


@dataclass(frozen=True)
class Account:
    id: AccountId
    name: str
    standing: Standing = "good"
    home: bool = False
    guest: bool = True
    """Whether it has no password."""
    bot: bool = False
    """Whether it is someone's program, which is shown wherever it sits."""
    party_guest: bool = False
    """Whether it is good for parties only."""
    owner: bool = False

    @property
    def locked(self) -> bool:
        """In a public house nobody can sign in as the home account until it has a password."""
        return self.home and self.guest


@dataclass(frozen=True)
class ApiToken:
    id: str
    label: str
    created_at: datetime


def home(tx: Transaction) -> Account:
    """The household's account, made on first use."""
    row = tx.db.execute(_ACCOUNT.where(accounts.c.home)).first()
    return Account(*row) if row else add(tx, HOME_NAME, home=True)


def add_guest(
    tx: Transaction, name: str, address: str, *, bot: bool = False
) -> tuple[Account, str]:
    """A new account, and the token that is its only credential."""
    account = add(tx, names.clean(name), bot=bot)
    # Only now, because in a class many try a name that is taken.
    tx.spend(rate_limits.SIGN_UPS, address)
    return account, sign_in(tx, account)


def by_name(tx: Transaction, name: str) -> Account | None:
    row = tx.db.execute(_ACCOUNT.where(accounts.c.name_key == names.key(names.tidy(name)))).first()
    return Account(*row) if row else None


def meant_by(tx: Transaction, typed: str) -> Account | None:
    """For signing in, where a phone may type another apostrophe than the keyboard did."""
    if account := by_name(tx, typed):
        return account
    alike = look_alikes.of_name(tx, names.tidy(typed))
    return by_name(tx, alike[0]) if len(alike) == 1 else None


def by_number(tx: Transaction, number: int) -> Account | None:
    row = tx.db.execute(_OF_THE_HOUSE.where(accounts.c.id == number))
    return next((Account(*each) for each in row), None)


def by_token(tx: Transaction, token: str) -> Account:
    row = _BY_TOKEN.run(tx.db, {"digest": digest_of(token)})
    if row is None:
        raise Refusal("unauthorized", "this token is not known here")
    account_id, name, standing, *flags = row
    return unless_banned(Account(account_id, name, standing, *map(bool, flags)))


def current(tx: Transaction, account_id: AccountId) -> Account:
    """The account as it is now, for a front end that has kept it for a while."""
    return unless_banned(Account(*tx.db.execute(_ACCOUNT.where(accounts.c.id == account_id)).one()))


def unless_banned(account: Account) -> Account:
    if account.standing == "banned":
        raise Refusal("banned", "this account is banned from the house")
    if account.standing == "deleted":
        raise Refusal("banned", "this account has been deleted")
    return account


def any_at_all(tx: Transaction) -> bool:
    return tx.db.scalar(select(accounts.c.id).limit(1)) is not None


def everyone(tx: Transaction) -> list[Account]:
    query = _OF_THE_HOUSE.order_by(accounts.c.name_key)
    return [Account(*row) for row in tx.db.execute(query)]


def in_standing(
    tx: Transaction, account_ids: Collection[AccountId], *standings: Standing
) -> set[AccountId]:
    found = select(accounts.c.id).where(accounts.c.standing.in_(standings))
    return set(tx.db.scalars(found.where(accounts.c.id.in_(account_ids))))


def deleted(tx: Transaction) -> set[AccountId]:
    return set(tx.db.scalars(select(accounts.c.id).filter_by(standing="deleted")))


def mark_deleted(tx: Transaction, account: Account) -> None:
    """The row stays, because games with other people refer to it."""
    # No name's key begins with a space, so the name is free again and nobody can sign in as this.
    blank = {
        "name": FORMER_PLAYER,
        "name_key": f" {account.id}",
        "name_outline": "",
        "owner": False,
    }
    own = update(accounts).filter_by(id=account.id)
    tx.db.execute(own.values(**blank, password_hash=None, preferences=None, standing="deleted"))


def sign_in(tx: Transaction, account: Account) -> str:
    """A token for one browser or program. Past the limit, the oldest is signed out."""
    own = select(tokens.c.digest).where(tokens.c.account_id == account.id, tokens.c.label.is_(None))
    surplus = tx.db.scalars(own.order_by(tokens.c.created_at.desc()).offset(MAX_SIGN_INS - 1)).all()
    tx.db.execute(delete(tokens).where(tokens.c.digest.in_(surplus)))
    return _issue(tx, account, None)


def sign_out(tx: Transaction, token: str) -> None:
    tx.db.execute(delete(tokens).where(tokens.c.digest == digest_of(token)))


def sign_out_others(tx: Transaction, account: Account, kept_digest: str) -> None:
    """API tokens stay: they are listed, and revoked one by one."""
    others = (tokens.c.account_id == account.id, tokens.c.digest != kept_digest)
    tx.db.execute(delete(tokens).where(*others, tokens.c.label.is_(None)))


def add_api_token(tx: Transaction, account: Account, label: str) -> tuple[ApiToken, str]:
    if len(api_tokens(tx, account)) >= MAX_API_TOKENS:
        raise Refusal("too_many", "you have {limit} tokens; revoke one first", limit=MAX_API_TOKENS)
    label = names.clean(label)
    token = _issue(tx, account, label)
    return ApiToken(digest_of(token)[:_TOKEN_ID_LENGTH], label, tx.now), token


def api_tokens(tx: Transaction, account: Account) -> list[ApiToken]:
    query = select(_TOKEN_ID, tokens.c.label, tokens.c.created_at).order_by(tokens.c.created_at)
    own = query.where(tokens.c.account_id == account.id, tokens.c.label.is_not(None))
    return [ApiToken(*row) for row in tx.db.execute(own)]


def revoke_api_token(tx: Transaction, account: Account, token_id: str) -> None:
    if token_id not in {token.id for token in api_tokens(tx, account)}:
        raise Refusal("not_found", "there is no such token")
    own = delete(tokens).where(tokens.c.account_id == account.id)
    tx.db.execute(own.where(tokens.c.digest.startswith(token_id)))


def add(tx: Transaction, name: str, *, home: bool = False, bot: bool = False) -> Account:
    _check_free(tx, name)
    added = insert(accounts).values(**_forms(name), home=home, bot=bot, created_at=tx.now)
    account_id = tx.db.execute(added.returning(accounts.c.id)).scalar_one()
    return Account(account_id, name, home=home, bot=bot)


def set_name(tx: Transaction, account: Account, name: str) -> None:
    """Only the account's own row. `renaming` also brings the name to its games and scores."""
    _check_free(tx, name, own=account.name)
    tx.db.execute(update(accounts).filter_by(id=account.id).values(_forms(name)))


def name_in_the_way(tx: Transaction, name: str, own: str | None = None) -> str | None:
    """The name, the same or alike, that keeps an account from having this one in place of `own`."""
    if look_alikes.outline(name) == look_alikes.outline(FORMER_PLAYER):
        return FORMER_PLAYER
    if (same := by_name(tx, name)) and same.name != own:
        return same.name
    look_alikes.store_missing_outlines(tx)
    return next((other for other in look_alikes.of_name(tx, name) if other != own), None)


def _check_free(tx: Transaction, name: str, own: str | None = None) -> None:
    if other := name_in_the_way(tx, name, own):
        if names.key(other) == names.key(name):
            raise Refusal("name_taken", "the name {name} is taken", name=name)
        raise Refusal("name_taken", "that looks too much like {name}, which is taken", name=other)


def _forms(name: str) -> dict[str, str]:
    return {"name": name, "name_key": names.key(name), "name_outline": look_alikes.outline(name)}


def _issue(tx: Transaction, account: Account, label: str | None) -> str:
    token = secrets.token_urlsafe(32)
    row = {
        "digest": digest_of(token),
        "account_id": account.id,
        "created_at": tx.now,
        "label": label,
    }
    tx.db.execute(insert(tokens).values(row))
    return token


def digest_of(token: str) -> str:
    # Tokens are long and random, so a fast hash is enough to make a stolen table useless.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
