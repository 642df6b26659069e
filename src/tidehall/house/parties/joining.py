"""Coming to a party, sitting out and leaving."""

from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, names, party_guests
from tidehall.house.accounts.accounts import Account
from tidehall.house.parties import line, playing, storage
from tidehall.house.parties.party import Attendance, Member, Party
from tidehall.house.transaction import Transaction

MAX_IN_ROOM = 60
# With those who have gone. Past this, the one of them with the lowest score is forgotten.
MAX_REMEMBERED = 200


def join(tx: Transaction, account: Account, number: int, name: str | None = None) -> Party:
    """Go to the back of the line, or into the smallest team. A member who is here stays put."""
    party = load_unfinished(tx, number)
    if account.id == party.host_id:
        raise Refusal("forbidden", "the host has no seat; join from a phone, as a guest")
    member = party.member_of(account.id)
    if member and member.attendance != "removed":
        return playing.save_members(tx, party, attending(party, member, "here"))
    _check_unlocked(party)
    newcomer = Member(0, account.name if name is None else names.clean(name), account.id)
    freed = party.with_members([replace(member, account_id=None)] if member else [])
    return playing.save_members(tx, party, with_newcomer(freed, newcomer))


def join_as_guest(
    tx: Transaction,
    number: int,
    name: str,
    address: str,
    *,
    retry_key: str | None = None,
    asked_by: Account | None = None,
) -> tuple[Party, Account, str]:
    """Join with a new account that is good for parties only. Returns it with its token.

    A phone that got no reply sends the same `retry_key` again, and gets the same place. A host who
    joins in this way stays a host.
    """
    party = load_unfinished(tx, number)
    digest = retry_key and accounts.digest_of(retry_key)
    for member in party.members:
        if digest and member.retry_digest == digest and member.account_id and member.in_room:
            account = accounts.current(tx, member.account_id)
            return party, account, accounts.sign_in(tx, account)
    co_host = asked_by is not None and party.is_host(asked_by.id)
    if not co_host:
        _check_unlocked(party)
    newcomer = Member(0, names.clean(name), co_host=co_host, retry_digest=digest)
    # The account comes last, so that a name that is taken uses up none of the address's sign-ups.
    joined = with_newcomer(party, newcomer)
    account, token = party_guests.add(tx, newcomer.name, address)
    joined = joined.with_members([replace(joined.members[-1], account_id=account.id)])
    return playing.save_members(tx, party, joined), account, token


def leave(tx: Transaction, account: Account, number: int) -> Party:
    """The member keeps their name and their score, and may come back even to a locked room."""
    party = storage.load(tx, number)
    member = party.member_of(account.id)
    if party.over or not (member and member.in_room):
        return party
    return playing.save_members(tx, party, attending(party, member, "left"))


def load_unfinished(tx: Transaction, number: int) -> Party:
    return unless_over(storage.load(tx, number))


def unless_over(party: Party) -> Party:
    if party.over:
        raise Refusal("party_over", "this party is over")
    return party


def attending(party: Party, member: Member, attendance: Attendance) -> Party:
    """Whoever comes back goes to the back of the line."""
    changed = replace(member, attendance=attendance)
    if changed.in_room and not member.in_room:
        _check_room(party)
    if attendance != "here" or member.attendance == "here":
        return party.with_members([changed])
    if member.team not in line.teams(party):
        changed = replace(changed, team=line.smallest_team(party))
    return line.to_the_back(party.with_members([changed]), [member.number])


def with_newcomer(party: Party, newcomer: Member) -> Party:
    """They are its last member. Under the name of someone who was removed, they get that score.

    That is how a guest whose phone has died moves to another.
    """
    _check_room(party)
    check_name(party, newcomer.name)
    members = list(party.members)
    if before := next((each for each in members if _has_name(each, newcomer.name)), None):
        members.remove(before)
        newcomer = replace(
            newcomer,
            wins=before.wins,
            guess_points=before.guess_points,
            guessed_in=before.guessed_in,
            earned=before.earned,
        )
    elif len(members) >= MAX_REMEMBERED:
        gone = (each for each in members if not each.in_room)
        members.remove(min(gone, key=lambda each: (each.wins, each.guess_points)))
    newcomer = replace(newcomer, number=party.joined + 1, team=line.smallest_team(party))
    return replace(party, members=(*members, newcomer), joined=newcomer.number)


def is_full(party: Party) -> bool:
    return sum(member.in_room for member in party.members) >= MAX_IN_ROOM


def check_name(party: Party, name: str, own: Member | None = None) -> None:
    for other in party.members:
        if other != own and other.attendance != "removed" and _has_name(other, name):
            raise Refusal(
                "name_taken",
                "someone at this party is called {name} already; add a letter or a nickname",
                name=other.name,
            )


def _has_name(member: Member, name: str) -> bool:
    return names.key(member.name) == names.key(name)


def _check_unlocked(party: Party) -> None:
    if party.locked:
        raise Refusal("room_locked", "the host has locked the room")


def _check_room(party: Party) -> None:
    if is_full(party):
        raise Refusal("room_full", "the room is full: it holds {limit} people", limit=MAX_IN_ROOM)
