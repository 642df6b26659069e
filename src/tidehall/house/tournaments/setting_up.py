"""Making a tournament, and changing how it is set up."""

from dataclasses import asdict, dataclass, replace
from datetime import date, timedelta
from typing import TypedDict

from sqlalchemy import func, select

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import accounts, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.club.owners import Actor
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.kind import Options
from tidehall.house.live import topics, watching
from tidehall.house.tournaments import dealing, directors, progress, storage
from tidehall.house.tournaments.tournament import Format, Games, Occasion, Setup, Tournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import tournaments

MAX_NAME_LENGTH = 60
MAX_OF_A_DIRECTOR = 10
MAX_IN_HOUSE = 500
ROUNDS = range(1, 31)
LEGS = range(1, 3)
ROUND_DAYS = range(1, 61)
BREAK_SECONDS = range(10, 1801)
_FURTHEST = timedelta(days=366)


@dataclass(frozen=True)
class WantedGames:
    options: Options
    seats: int = 2
    move_seconds: int | None = None
    rated: bool = True


class Wanted(TypedDict, total=False):
    """What is left out stays as it is. The caller has checked the numbers against their ranges."""

    name: str
    listed: bool
    format: Format
    occasion: Occasion
    games: WantedGames
    rounds: int | None
    legs: int
    round_days: int
    break_seconds: int
    next_day: date | None
    """The first day of the next round, which may be the first round."""


def create(
    tx: Transaction, director: Account, name: str, games: WantedGames, wanted: Wanted
) -> Tournament:
    """Sent twice, it is made once, as long as nobody has joined the first."""
    dated = games.options.pace == "daily" or wanted.get("next_day") or "round_days" in wanted
    draft = Tournament(
        number=0,
        id=storage.new_id(tx),
        name="",
        director_id=director.id,
        setup=Setup(
            Games(games.options.kind, games.options.pace, {}),
            occasion="season" if dated else "evening",
            timezone=tx.settings.timezone,
        ),
        seed=tx.chance.getrandbits(31),
        created_at=tx.now,
    )
    draft = _changed(tx, director, draft, {**wanted, "name": name, "games": games})
    unfinished = select(tournaments.c.id).where(tournaments.c.status.in_(("open", "running")))
    own = storage.found_by(tx, unfinished.filter_by(director_id=director.id))
    if same := [
        each for each in own if not each.entrants and _choices(tx, each) == _choices(tx, draft)
    ]:
        return same[0]
    if len(own) >= MAX_OF_A_DIRECTOR:
        raise Refusal(
            "too_many", "you direct {limit} tournaments; end one first", limit=MAX_OF_A_DIRECTOR
        )
    if (
        tx.db.execute(select(func.count()).select_from(unfinished.subquery())).scalar_one()
        >= MAX_IN_HOUSE
    ):
        raise Refusal("too_many", "the server has no room for another tournament just now")
    tx.spend(rate_limits.NEW_TOURNAMENTS, director.id)
    return progress.save(tx, storage.add(tx, draft))


def change(tx: Transaction, actor: Actor, tournament_id: str, wanted: Wanted) -> Tournament:
    before = directors.load(tx, actor, tournament_id)
    if before.status != "open":
        _check_may_still_change(before, wanted)
    after = _changed(tx, actor, before, wanted)
    if before.status == "running" and before.setup.format == "swiss" and wanted.get("rounds"):
        after = replace(after, last_round=after.setup.rounds)
    if _choices(tx, after) == _choices(tx, before):
        return before
    directors.note(tx, actor, before, "change")
    if after.paused_at and after.next_day != before.next_day:
        # The new date allows for the pause so far, which must not move it again.
        after = replace(after, paused_at=tx.now)
    if after.name != before.name:
        # Their alerts name the tournament.
        for account_id in after.playing:
            watching.mark_changed(tx, topics.of_account(account_id))
    return progress.save(tx, after)


def _choices(tx: Transaction, tournament: Tournament) -> tuple[object, ...]:
    # The options are decoded, because stored ones have lists where new ones have tuples.
    setup = tournament.with_games(replace(tournament.setup.games, options={})).setup
    timing = tournament.next_day, tournament.last_round
    return tournament.name, tournament.listed, setup, dealing.options_of(tx, tournament), timing


def _check_may_still_change(tournament: Tournament, wanted: Wanted) -> None:
    if wanted.keys() - {"name", "listed"}:
        directors.check_not_over(tournament)
    if wanted.keys() & {"format", "occasion", "games", "legs"}:
        raise Refusal("started", "the format and the game cannot change once it has started")
    if tournament.next_day and not wanted.get("next_day", tournament.next_day):
        raise Refusal("bad_request", "the next round of a season needs a date")
    if (wanted.get("rounds") or tournament.round) < tournament.round:
        raise Refusal("started", "round {round} has already been paired", round=tournament.round)


def _changed(tx: Transaction, actor: Actor, tournament: Tournament, wanted: Wanted) -> Tournament:
    if "name" in wanted and (wanted["name"] != tournament.name or not tournament.name):
        tournament = replace(tournament, name=_checked_name(tx, actor, wanted["name"]))
    if "games" in wanted:
        tournament = _with_games(tx, tournament, wanted["games"])
    was = tournament.setup
    setup = replace(
        was,
        format=wanted.get("format", was.format),
        occasion=wanted.get("occasion", was.occasion),
        rounds=wanted.get("rounds", was.rounds),
        legs=wanted.get("legs", was.legs),
        round_days=wanted.get("round_days", was.round_days),
        break_seconds=wanted.get("break_seconds", was.break_seconds),
    )
    if setup.format == "league" and setup.games.seats != 2:
        raise Refusal("bad_request", "a league is played at tables of two; for more, play a Swiss")
    if not setup.season and (setup.games.pace == "daily" or wanted.get("next_day")):
        raise Refusal("bad_request", "an evening has live games and no dates; choose a season")
    next_day = wanted.get("next_day", tournament.next_day) if setup.season else None
    if next_day and next_day != tournament.next_day:
        _check_day(next_day, tournament.day_of(tx.now))
    listed = wanted.get("listed", tournament.listed)
    return replace(tournament, setup=setup, next_day=next_day, listed=listed)


def _checked_name(tx: Transaction, actor: Actor, typed: str) -> str:
    if actor and accounts.current(tx, actor.id).standing == "muted":
        raise Refusal("muted", "you are muted, and cannot name a tournament")
    return names.clean(typed, MAX_NAME_LENGTH)


def _with_games(tx: Transaction, tournament: Tournament, wanted: WantedGames) -> Tournament:
    asked = wanted.options
    games = Games(asked.kind, asked.pace, {}, wanted.seats, wanted.move_seconds, wanted.rated)
    terms = dealing.terms_of(tx, tournament.with_games(games))
    # An owner who steps in chooses among the director's packs.
    director = accounts.current(tx, tournament.director_id)
    options, terms = kinds_in(tx)[asked.kind].set_up(tx, director, asked, terms)
    return tournament.with_games(replace(games, options=asdict(options), rated=terms.rated))


def _check_day(day: date, today: date) -> None:
    if not today <= day <= today + _FURTHEST:
        raise Refusal("bad_request", "a round begins today or later, and within a year")
