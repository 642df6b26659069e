"""A party's events on a stream. What everyone sees of it is encoded once for the whole room."""

from cachetools import LRUCache
from msgspec import Raw

from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.live.watching import Change
from tidehall.house.parties import storage, views
from tidehall.house.parties.party import Party
from tidehall.web.encoding import encoded

PREFIX = "party:"
_ROOMS_KEPT = 200

_Fields = dict[str, Raw]


class EncodedRooms:
    """Used from the event loop only."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._recent: LRUCache[tuple[int, int], tuple[Party, _Fields, int]] = LRUCache(_ROOMS_KEPT)

    async def after(self, number: int, change: Change) -> tuple[Party, _Fields, int]:
        """The party, its room and the number of its guesses, as of a change or later."""
        if found := self._recent.get((number, change.revision)):
            return found
        party = change.content
        if not isinstance(party, Party):
            party = await self._house.read(storage.load, number)
        if (number, party.revision) not in self._recent:
            room = vars(views.room(self._house, party))
            fields = {name: Raw(encoded(value)) for name, value in room.items()}
            self._recent[number, party.revision] = party, fields, views.guesses(party)
        return self._recent[number, party.revision]


class PartyEvents:
    """One viewer's events of one party."""

    def __init__(self, rooms: EncodedRooms, party: Party, viewer: AccountId | None) -> None:
        self._rooms, self._number, self._viewer = rooms, party.number, viewer
        self._name = PREFIX + party.code
        self._sent: tuple[_Fields, views.You] | None = None
        self.topic = storage.topic_of(party.number)

    async def of(self, change: Change) -> bytes:
        """Someone else's guess brings only the new count, since a whole room guesses at once."""
        party, room, guesses = await self._rooms.after(self._number, change)
        you = views.you(party, self._viewer)
        counts = {"revision": party.revision, "guesses": guesses}
        if self._sent == (room, you):
            return encoded({"topic": self._name, **counts})
        self._sent = room, you
        return encoded({"topic": self._name, "party": {**room, **counts, "you": you}})
