"""Putting a house together from its features."""

import time
from collections.abc import Callable
from datetime import UTC, datetime
from random import Random, SystemRandom

from tidehall.house.accounts.revocations import Revocations
from tidehall.house.bbs.tally import BoardStandings
from tidehall.house.bots.turns import RunningTurns
from tidehall.house.clocks.alarm import Alarm
from tidehall.house.clocks.deadlines import with_deadlines
from tidehall.house.clocks.pulse import Pulse
from tidehall.house.club.settings import KnownSignUp
from tidehall.house.club.who_is_here import Crowd
from tidehall.house.flut.biggest_flood import BiggestFloods
from tidehall.house.flut.coach.reviews import Reviews
from tidehall.house.flut.coach.trying_again import Judgements
from tidehall.house.flut.news.stories import ReplayedGames
from tidehall.house.games.cache import GameCache
from tidehall.house.games.hosting import Hosting
from tidehall.house.house import House
from tidehall.house.kinds import KINDS, PARTY_KINDS
from tidehall.house.ladder.tally import LadderRecords
from tidehall.house.live.presence import Visitors
from tidehall.house.live.watching import Watchers
from tidehall.house.notices import endings
from tidehall.house.parties.organiser import Parties
from tidehall.house.parts import Parts
from tidehall.house.players.tally import RatingsAndRecords
from tidehall.house.settings import Settings
from tidehall.house.tournaments.organiser import Tournaments
from tidehall.house.tournaments.views import KnownResults
from tidehall.store.database import Store


def build_house(
    store: Store,
    settings: Settings,
    *,
    clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    real_time: Callable[[], float] = time.time,
    chance: Random | None = None,
) -> House:
    organisers = {each.name: each for each in (Parties(), Tournaments())}
    tallies = RatingsAndRecords(), LadderRecords(), BoardStandings()
    parts = Parts(
        Hosting(KINDS, with_deadlines, endings.note, organisers, tallies),
        PARTY_KINDS,
        GameCache(),
        Watchers(),
        Visitors(),
        Crowd(),
        Revocations(),
        KnownSignUp(),
        Alarm(),
        RunningTurns(),
        Reviews(),
        Judgements(),
        BiggestFloods(),
        ReplayedGames(),
        KnownResults(),
        Pulse(real_time),
    )
    return House(store, settings, parts, clock, chance or SystemRandom())
