"""The games that the house offers, and how a front end gets the view of either."""

from collections.abc import Mapping
from datetime import datetime
from typing import cast

from tidehall.house.conflux.kind import ConfluxKind
from tidehall.house.conflux.party_kind import ConfluxPartyKind
from tidehall.house.conflux.views import ConfluxView
from tidehall.house.flut.kind import FlutKind
from tidehall.house.flut.party_kind import FlutPartyKind
from tidehall.house.flut.views import FlutView
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.kind import AnyKind
from tidehall.house.ids import AccountId
from tidehall.house.parties.kind import PartyKinds

_OFFERED: tuple[AnyKind, ...] = (FlutKind(), ConfluxKind())
KINDS: Mapping[str, AnyKind] = {kind.name: kind for kind in _OFFERED}
PARTY_KINDS = PartyKinds({kind.name: kind for kind in (FlutPartyKind(), ConfluxPartyKind())})

View = FlutView | ConfluxView


def view(game: HostedGame, account_id: AccountId | None, at: datetime) -> View:
    """The game as an account sees it, or a spectator."""
    return cast("View", KINDS[game.kind].view(game, account_id, at))
