"""A party's four letters: choosing them, and finding the party without letting anyone try all."""

from hmac import compare_digest

from sqlalchemy import select

from tidehall.house import rate_limits
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.parties import storage
from tidehall.house.parties.party import Party
from tidehall.house.transaction import Transaction
from tidehall.store.tables import parties

# No vowel, so that a code spells nothing, and no L, N or W, which pass for I, M and V.
LETTERS = "BCDFGHJKMPQRSTVXZ"
LENGTH = 4
# These say something rude even without their vowels, in English or in German.
_UNWANTED = ("FK", "FC", "FQ", "SHT", "SX", "DCK", "BTCH", "BDSM", "KZ", "HJ")
_KEY_LENGTH = 10


def new_code(tx: Transaction) -> str:
    while True:
        code = "".join(tx.chance.sample(LETTERS, LENGTH))
        taken = tx.db.scalar(select(parties.c.number).filter_by(code=code))
        if not (taken or any(each in code for each in _UNWANTED)):
            return code


def new_key(tx: Transaction) -> str:
    return "".join(tx.chance.choices(LETTERS, k=_KEY_LENGTH))


async def find(
    house: House, typed: str, account_id: AccountId | None, address: str, key: str = ""
) -> Party:
    """Past the limit on wrong codes a right one is refused too, or the refusal would tell.

    That does not hold up those who are at the party already, or who have scanned its QR code.
    """
    code = typed.strip().upper()
    if len(code) != LENGTH or not set(code) <= set(LETTERS):
        raise storage.no_such_party()
    party = next(iter(await house.read(storage.found_by, parties.c.code == code)), None)
    if party and _is_invited(party, account_id, key):
        return party
    tries = (rate_limits.WRONG_CODES, address), (rate_limits.WRONG_CODES_FROM_ANYWHERE, None)
    for rate, who in tries:
        house.rate_limits.spend(rate, who)
    if party is None:
        raise storage.no_such_party()
    for rate, who in tries:
        house.rate_limits.refund(rate, who)
    return party


def _is_invited(party: Party, account_id: AccountId | None, key: str) -> bool:
    has_key = compare_digest(key.encode(errors="replace"), party.key.encode())
    return has_key or account_id == party.host_id or party.member_of(account_id) is not None
