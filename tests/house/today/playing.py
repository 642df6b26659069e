"""Someone at the day's puzzles, calling the house as a front end does."""

from dataclasses import replace

from tests.direct import ADDRESS
from tidehall.house.today import (
    conflux,
    conflux_deals,
    flut_tries,
    puzzlers,
    results,
    summary,
    tries,
)
from tidehall.house.today.puzzlers import Who
from tidehall.i18n.messages import CATALOGUES
from tidehall.problems import collection, trying


def winning_line(number):
    """Both sides' moves."""
    return list(trying.line(collection.problem(number).position))


def wrong_move(number):
    proofs = trying.proofs(collection.problem(number).position)
    return next(bucket for bucket, proof in proofs.items() if proof.result != "win")


class Puzzler:
    def __init__(self, house, person=None):
        """Without a person, it is a visitor with a new key."""
        self.house = house
        self.who = Who(person.account) if person else Who(key=puzzlers.new_key())

    def today(self, day=None, language="en", url=None):
        return self.house.read(summary.of_day, self.who, CATALOGUES.best([language]), day, url)

    def results(self, day=None):
        return self.house.read(results.of_day, self.who, day)

    def begin(self, day=None):
        return self.house.run(flut_tries.begin(self.house.core, self.who, ADDRESS, day))

    def judging(self, number, moves, **named):
        return flut_tries.judge(self.house.core, self.who, ADDRESS, number, moves, **named)

    def send(self, number, moves, **named):
        return self.house.run(self.judging(number, moves, **named))

    def solve(self, day=None):
        number = self.begin(day).number
        return self.send(number, winning_line(number))

    def give_up(self, day=None):
        return self.send(self.begin(day).number, [], give_up=True)

    def score(self, score):
        """Solve CONFLUX with this even score: misses, then a match, then the phrase."""

        def finish(tx):
            begun = tries.begin(tx, self.who, ADDRESS, "conflux", language="en")
            deal = conflux_deals.of_day(tx, begun.day, "en").start.deal
            pair, other = (
                [square for square, card in enumerate(deal.cards, 1) if card == wanted]
                for wanted in ("900", "half")
            )
            # All but the last move are stored at once, which is quicker than making them.
            picks = (pair[0], other[0]) * (score // 2 - 1) + tuple(pair)
            tries.save(tx, replace(begun, moves=picks))
            conflux.play(tx, self.who, ADDRESS, "en", None, deal.phrase, seq=score)

        self.house.write(finish)
        return self
