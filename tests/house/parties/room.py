"""A party with its host and guests, for tests that call the house directly."""

from tests.direct import ADDRESS, CONFLUX, Person
from tidehall.house.games import storage as games
from tidehall.house.parties import guessing, hosting, joining, members, storage, views
from tidehall.house.parties.hosting import WantedGame


class Room:
    """`room["Ada"]` is the guest of that name."""

    def __init__(self, host, names, format="queue", options=CONFLUX, seats=2):
        self.host, self.house, self.guests = host, host.house, {}
        self.number = host.write(hosting.open_party, format, WantedGame(options, seats)).number
        for name in names.split():
            self.add(name)

    def __getitem__(self, name):
        return self.guests[name]

    def add(self, name, **more):
        _, account, token = self.house.write(
            joining.join_as_guest, self.number, name, ADDRESS, **more
        )
        self.guests[name] = Person(self.house, account, token)
        return self.guests[name]

    def view(self, viewer=None):
        party = self.house.read(storage.load, self.number)
        return views.view(self.house.core, party, viewer and viewer.id)

    @property
    def game(self):
        return self.house.read(games.load, self.view().game_id)

    def as_host(self, operation, *arguments, **named):
        self.host.write(operation, self.number, *arguments, **named)

    def number_of(self, name):
        return next(member.number for member in self.view().members if member.name == name)

    def next(self):
        self.as_host(hosting.start_next)
        return self.game

    def skip(self, name, away=True):
        self.as_host(members.set_away, self.number_of(name), away)

    def guess(self, name, text=None):
        """By default the right phrase."""
        self[name].write(guessing.guess, self.number, text or self.house.deal(self.game).phrase)

    def on_turn(self):
        """The names of all whose screens would let them move."""
        game = self.game
        everyone = self.guests | {"the stage": self.host}
        return [name for name, person in everyone.items() if person.view(game).legal]

    def mover(self):
        (name,) = self.on_turn()
        return self.guests.get(name, self.host)

    def match(self, card="900"):
        return self.mover().pick(self.game, *self.house.squares(self.game, card))

    def miss(self, **details):
        game, mover = self.game, self.mover()
        first, second = (self.house.squares(game, card)[0] for card in ("take", "half"))
        mover.pick(game, first)
        return mover.move(game, "pick", square=second, **details)

    def let_win(self, name):
        """All the other seats resign."""
        for seat in self.view().on_stage.seats:
            if seat.name != name:
                self[seat.name].resign(self.game)

    def scores(self):
        return {each.name: (each.wins, each.guess_points) for each in self.view().standings}
