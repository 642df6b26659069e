"""What a party's host can do to its members."""

from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.parties import hosting, joining, line, playing
from tidehall.house.parties.party import Attendance, Member, Party
from tidehall.house.transaction import Transaction


def add_at_stage(tx: Transaction, account: Account, number: int, name: str) -> Party:
    """Someone without a phone, whose moves are made on the host's screen."""
    party = hosting.load_as_host(tx, account, number)
    newcomer = Member(0, names.clean(name), at_stage=True)
    return playing.save_members(tx, party, joining.with_newcomer(party, newcomer))


def set_away(tx: Transaction, account: Account, number: int, member: int, away: bool) -> Party:
    """Skip someone until they are back. Members may also do this for themselves."""
    party = joining.load_unfinished(tx, number)
    found = _found(party, member, "here", "away")
    if found.account_id != account.id:
        hosting.check_host(party, account)
    after = joining.attending(party, found, "away" if away else "here")
    return playing.save_members(tx, party, after)


def change(
    tx: Transaction,
    account: Account,
    number: int,
    member: int,
    *,
    name: str | None = None,
    team: int | None = None,
    at_stage: bool | None = None,
    co_host: bool | None = None,
) -> Party:
    """Whatever is None stays as it is."""
    party = hosting.load_as_host(tx, account, number)
    # The name of someone who has left can still be in the standings.
    was = _found(party, member, "here", "away", "left")
    changed = replace(
        was,
        name=was.name if name is None else names.clean(name),
        team=was.team if team is None else team,
        at_stage=was.at_stage if at_stage is None else at_stage,
        co_host=was.co_host if co_host is None else co_host,
    )
    joining.check_name(party, changed.name, was)
    if was.account_id is None and (changed.co_host or not changed.at_stage):
        raise Refusal("bad_request", "{name} has no phone", name=was.name)
    if changed.team != was.team:
        _check_move(party, was, changed)
    return playing.save_members(tx, party, party.with_members([changed]))


def remove(tx: Transaction, account: Account, number: int, member: int) -> Party:
    """They leave the standings too, and can join again only while the room is not locked."""
    party = hosting.load_as_host(tx, account, number)
    found = party.member(member)
    if found is None:
        return party
    removed = replace(found, attendance="removed", co_host=False)
    return playing.save_members(tx, party, party.with_members([removed]))


def _found(party: Party, number: int, *attendances: Attendance) -> Member:
    member = party.member(number)
    if not (member and member.attendance in attendances):
        raise Refusal("not_found", "that person is no longer at the party")
    return member


def _check_move(party: Party, was: Member, moved: Member) -> None:
    if moved.team not in line.teams(party):
        raise Refusal("bad_request", "there is no such team")
    if line.of_team(party, was.team) == [was]:
        raise Refusal("too_few", "that would leave a team with nobody in it")
