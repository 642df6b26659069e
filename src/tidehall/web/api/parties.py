"""Parties: opening one, joining it, guessing, and what its host can do."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Query, Response
from pydantic import Field

from tidehall.conflux.phrases import MAX_LENGTH
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import packs
from tidehall.house.house import House
from tidehall.house.parties import codes, guessing, hosting, joining, members, views
from tidehall.house.parties.hosting import WantedGame
from tidehall.house.parties.party import Format, Party
from tidehall.house.parties.views import PartyView
from tidehall.web import qr_codes
from tidehall.web.api import phrases
from tidehall.web.api.dependencies import Address, Caller, RowId, TheHouse, TheSite, Viewer
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Name, Named, NewGame, Number

router = router_for("parties", prefix="/parties")

GameId = Annotated[str, Field(max_length=20)]
_Key = Annotated[str, Query(max_length=40, description="The party's `key`, from its QR code.")]


class NewParty(Body):
    format: Format = "queue"
    options: NewGame


class PartyChange(Body):
    """What is left out stays as it is."""

    format: Format | None = None
    options: NewGame | None = None
    paused: bool | None = None
    locked: bool | None = None


class Joining(Body):
    name: Name | None = Field(None, description="For this party; by default the account's.")


class NewPartyGuest(Named):
    retry_key: Annotated[str, Field(min_length=20, max_length=200)] | None = Field(
        None, description="Random and secret. A repeated request with it gets the same place."
    )


class PrivateGuess(Body):
    text: Annotated[str, Field(max_length=MAX_LENGTH)]
    game_id: GameId | None = Field(None, description="Refuse the guess in any other game.")


class OfGame(Body):
    game_id: GameId


class MemberChange(Body):
    """What is left out stays as it is."""

    name: Name | None = None
    team: Number | None = None
    at_stage: bool | None = None
    host: bool | None = None


class Away(Body):
    away: bool


@dataclass(frozen=True)
class Parties:
    parties: list[PartyView]


@dataclass(frozen=True)
class AdmittedToParty:
    token: str
    party: PartyView


@dataclass(frozen=True)
class GuessReceived:
    received: bool = True


async def _party(
    house: TheHouse, viewer: Viewer, address: Address, code: str, key: _Key = ""
) -> Party:
    return await codes.find(house, code, viewer.id if viewer else None, address, key)


TheParty = Annotated[Party, Depends(_party)]


def _view(house: House, viewer: Account | None, party: Party) -> PartyView:
    return views.view(house, party, viewer.id if viewer else None)


def _wanted(game: NewGame) -> WantedGame:
    return WantedGame(game.options(), len(game.wanted()))


@router.post("", status_code=201)
async def open_party(house: TheHouse, caller: Caller, body: NewParty) -> PartyView:
    """The caller is its host, and has no seat."""
    party = await house.write(hosting.open_party, caller, body.format, _wanted(body.options))
    return _view(house, caller, party)


@router.get("")
async def list_parties(house: TheHouse, caller: Caller) -> Parties:
    """Those that the caller has opened and not ended, the newest first."""
    found = await house.read(hosting.hosted_by, caller)
    return Parties([_view(house, caller, party) for party in found])


@router.get("/{code}")
async def show_party(house: TheHouse, viewer: Viewer, party: TheParty) -> PartyView:
    return _view(house, viewer, party)


@router.get("/{code}/invitation.svg", response_class=Response)
async def show_party_invitation(site: TheSite, party: TheParty) -> Response:
    """A QR code of the link that leads into the party."""
    return qr_codes.response(f"{site.url}/party/{party.code}?key={party.key}")


@router.post("/{code}/join")
async def join_party(
    house: TheHouse, caller: Caller, party: TheParty, body: Joining | None = None
) -> PartyView:
    """Join the line or the smallest team, or come back to it."""
    name = body.name if body else None
    return _view(house, caller, await house.write(joining.join, caller, party.number, name))


@router.post("/{code}/guests", status_code=201)
async def add_party_guest(
    house: TheHouse, viewer: Viewer, address: Address, party: TheParty, body: NewPartyGuest
) -> AdmittedToParty:
    """Join without an account. The token is good for parties only."""
    party, guest, token = await house.write(
        joining.join_as_guest,
        party.number,
        body.name,
        address,
        retry_key=body.retry_key,
        asked_by=viewer,
    )
    return AdmittedToParty(token, _view(house, guest, party))


@router.post("/{code}/leave")
async def leave_party(house: TheHouse, caller: Caller, party: TheParty) -> PartyView:
    return _view(house, caller, await house.write(joining.leave, caller, party.number))


@router.post("/{code}/guesses")
async def guess_privately(
    house: TheHouse, caller: Caller, party: TheParty, body: PrivateGuess
) -> GuessReceived:
    """The reply is the same whether the guess is right or wrong."""
    await house.write(guessing.guess, caller, party.number, body.text, body.game_id)
    return GuessReceived()


@router.post("/{code}/next")
async def start_next_game(house: TheHouse, caller: Caller, party: TheParty) -> PartyView:
    """For a host. While a game is running it changes nothing."""
    return _view(house, caller, await house.write(hosting.start_next, caller, party.number))


@router.patch("/{code}")
async def change_party(
    house: TheHouse, caller: Caller, party: TheParty, body: PartyChange
) -> PartyView:
    """For a host. A new format or game holds from the next game on."""
    changes: dict[str, Any] = {"format": body.format, "paused": body.paused, "locked": body.locked}
    wanted = _wanted(body.options) if body.options else None
    party = await house.write(hosting.change, caller, party.number, wanted=wanted, **changes)
    return _view(house, caller, party)


@router.post("/{code}/call-off")
async def call_party_game_off(
    house: TheHouse, caller: Caller, party: TheParty, body: OfGame
) -> PartyView:
    """For a host: stop the game without a winner. Its players keep their places."""
    party = await house.write(hosting.call_off, caller, party.number, body.game_id)
    return _view(house, caller, party)


@router.post("/{code}/end")
async def end_party(house: TheHouse, caller: Caller, party: TheParty) -> PartyView:
    """For a host. A running game is called off."""
    return _view(house, caller, await house.write(hosting.end, caller, party.number))


@router.post("/{code}/again", status_code=201)
async def open_party_again(house: TheHouse, caller: Caller, party: TheParty) -> PartyView:
    """For whoever opened a party that is over: a new one like it, which becomes its `successor`."""
    return _view(house, caller, await house.write(hosting.open_again, caller, party.number))


@router.get("/{code}/puzzles")
async def list_party_puzzles(house: TheHouse, caller: Caller, party: TheParty) -> phrases.OnOffer:
    """For a host: the phrases that the party can choose from."""
    hosting.check_host(party, caller)
    found = await house.read(lambda tx: packs.of_account(tx, accounts.current(tx, party.host_id)))
    return phrases.on_offer(found)


@router.post("/{code}/members", status_code=201)
async def add_member_at_stage(
    house: TheHouse, caller: Caller, party: TheParty, body: Named
) -> PartyView:
    """For a host: add someone without a phone, whose moves the party's first host makes."""
    party = await house.write(members.add_at_stage, caller, party.number, body.name)
    return _view(house, caller, party)


@router.patch("/{code}/members/{number}")
async def change_member(
    house: TheHouse, caller: Caller, party: TheParty, number: RowId, body: MemberChange
) -> PartyView:
    """For a host."""
    party = await house.write(
        members.change,
        caller,
        party.number,
        number,
        name=body.name,
        team=body.team,
        at_stage=body.at_stage,
        co_host=body.host,
    )
    return _view(house, caller, party)


@router.put("/{code}/members/{number}/away")
async def set_member_away(
    house: TheHouse, caller: Caller, party: TheParty, number: RowId, body: Away
) -> PartyView:
    """For a host, or the member: skip them until they are back. The next takes over their seat."""
    party = await house.write(members.set_away, caller, party.number, number, body.away)
    return _view(house, caller, party)


@router.delete("/{code}/members/{number}")
async def remove_member(
    house: TheHouse, caller: Caller, party: TheParty, number: RowId
) -> PartyView:
    """For a host."""
    return _view(house, caller, await house.write(members.remove, caller, party.number, number))
