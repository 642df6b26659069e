"""Making an account for a stranger, who needs an invitation unless the house is open."""

from tidehall.house import rate_limits
from tidehall.house.accounts import accounts, names, passwords
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.club import invitations, settings
from tidehall.house.house import House
from tidehall.house.transaction import Transaction


def as_guest(
    tx: Transaction, name: str, address: str, invitation: str = "", *, bot: bool = False
) -> tuple[Account, str]:
    """A new account, and the token that is its only credential."""
    _admit(tx, invitation)
    return accounts.add_guest(tx, name, address, bot=bot)


async def with_password(
    house: House, name: str, password: str, address: str, invitation: str = ""
) -> Credential:
    house.rate_limits.spend(rate_limits.SIGN_UPS, address)
    password_hash = await passwords.hashed(password)

    def add(tx: Transaction) -> Credential:
        _admit(tx, invitation)
        account = accounts.add(tx, names.clean(name))
        passwords.store(tx, account, password_hash)
        return Credential(account.id, "password", password_hash)

    return await house.write(add)


def _admit(tx: Transaction, typed: str) -> None:
    """This comes first, so that a stranger cannot find out which names are taken."""
    if settings.read(tx).sign_up == "invite":
        invitations.count_use(tx, invitations.check(tx, typed))
    elif typed and (found := invitations.meant_by(tx, typed)) and found.state == "open":
        invitations.count_use(tx, found)
