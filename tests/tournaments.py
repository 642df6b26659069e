"""Tournaments in a house without a server."""

from tests.direct import SMALL_FLUT
from tidehall.house.tournaments import directing, entering, setting_up, views
from tidehall.house.tournaments.setting_up import WantedGames

NAMES = ["Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida"]


class Tournament:
    """`people` has the director and the players, by name."""

    def __init__(self, director, options=SMALL_FLUT, *, name="The Cup", games=None, **wanted):
        self.house, self.director = director.house, director
        self.people = {director.account.name: director}
        games = WantedGames(options, **(games or {}))
        self.id = director.write(setting_up.create, name, games, wanted).id

    @classmethod
    def of(cls, house, players, options=SMALL_FLUT, **wanted):
        """With a new director, Olga, and so many new players."""
        tournament = cls(house.guest("Olga"), options, **wanted)
        names = [*NAMES, *(f"Player {number}" for number in range(len(NAMES) + 1, players + 1))]
        tournament.join(*map(house.guest, names[:players]))
        return tournament

    @classmethod
    def started(cls, house, players, options=SMALL_FLUT, **wanted):
        tournament = cls.of(house, players, options, **wanted)
        tournament.do(directing.start)
        return tournament

    def view(self, viewer=None):
        return self.house.read(views.view, viewer and viewer.account, self.id)

    def do(self, operation, *arguments, by=None, **named):
        """As the director, unless it is by someone else. Returns their view."""
        person = by or self.director
        person.write(operation, self.id, *arguments, **named)
        return self.view(person)

    def join(self, *people):
        for person in people:
            self.people[person.account.name] = person
            person.write(entering.join, self.id)

    def games(self):
        """Of the latest round."""
        return self.view().rounds[-1].games

    def game_of(self, name):
        return next(game for game in self.games() if name in game.players)

    def win(self, game, winner=None):
        """Everyone else resigns. By default the winner is whoever comes first in the alphabet."""
        for name in sorted(set(game.players) - {winner or min(game.players)}):
            self.people[name].resign(game)

    def play_round(self):
        for game in self.games():
            if game.state in ("gathering", "running"):
                self.win(game)

    def play_out(self):
        while self.view().status == "running":
            self.play_round()
            self.do(directing.pair_next)
        return self.view()

    def points(self):
        return {each.name: each.points for each in self.view().standings}
