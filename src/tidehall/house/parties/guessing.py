"""Private guesses. A guess is judged at once and not kept; its points wait for the game's end."""

from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import storage as game_storage
from tidehall.house.parties import joining, line, storage
from tidehall.house.parties.kind import party_kind
from tidehall.house.parties.party import Member, Party
from tidehall.house.transaction import Transaction


def guess(
    tx: Transaction, account: Account, number: int, text: str, game_id: str | None = None
) -> None:
    """Nothing that anyone can see depends on whether it is right, or an earlier one was."""
    party = joining.load_unfinished(tx, number)
    member = party.member_of(account.id)
    if not (member and member.in_room):
        raise Refusal("forbidden", "join the party first")
    if game_id and party.game and game_id != party.game.id:
        raise Refusal("stale", "the game has moved on")
    if refusal := why_not(party, member):
        raise refusal
    if not any(map(str.isalnum, text)):
        raise Refusal("bad_request", "a guess needs at least one letter")
    assert party.running
    position = game_storage.load(tx, party.running.id).position
    points = party_kind(tx, position.kind).guess_points(position, text)
    guessed = replace(member, guessed_in=party.running.round, earned=member.earned or points)
    storage.save(tx, party, party.with_members([guessed]))


def why_not(party: Party, member: Member) -> Refusal | None:
    game = party.running
    if not (game and game.round):
        return Refusal("cannot_guess", "there is nothing to guess until a pair has been matched")
    if line.is_playing(party, member):
        return Refusal("cannot_guess", "you are playing, so press SOLVE PUZZLE after a match")
    if member.guessed_in == game.round:
        return Refusal("already_guessed", "you may guess again after the next match")
    return None
