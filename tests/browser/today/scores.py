"""Results at the day's CONFLUX, for a page that lists them."""

from dataclasses import replace

from tidehall.house.accounts import accounts
from tidehall.house.today import tries
from tidehall.house.today.puzzlers import Who


def score(served, name, picks):
    """Store a solved board without playing it."""

    def finish(tx):
        begun = tries.begin(tx, Who(accounts.by_name(tx, name)), "", "conflux", language="en")
        tries.save(tx, replace(begun, state="solved", picks=picks, score=picks))

    served.run(served.house.write(finish))
