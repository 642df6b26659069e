"""Replaying every log against the positions and scores that are stored beside it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy import select

from tidehall import conflux, flut
from tidehall.errors import IllegalMove, Refusal
from tidehall.house.flut import rankings
from tidehall.house.games import ledgers, storage
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.transaction import Transaction
from tidehall.records import NOTATIONS
from tidehall.store import tables


@dataclass
class Findings:
    games: int = 0
    moves: int = 0
    faults: list[str] = field(default_factory=list)


@dataclass
class _Earned:
    """What the logs say that the scores should hold."""

    gone: set[int]
    stories: dict[tuple[int, str], list[tuple[str, int]]] = field(default_factory=dict)
    """For a game's number and a ledger, each player's key and points."""
    reigns: defaultdict[tuple[int, str, str], list[int]] = field(
        default_factory=lambda: defaultdict(list)
    )
    unknown: set[int] = field(default_factory=set)


def verify(tx: Transaction) -> Findings:
    tx.backend.check(tx.db)
    columns = tables.games.c
    everyone = tx.db.scalars(select(tables.accounts.c.id).filter_by(standing="deleted"))
    found, earned = Findings(), _Earned(set(everyone))
    for number, game_id in tx.db.execute(
        select(columns.number, columns.id).order_by(columns.number)
    ).all():
        found.games += 1
        try:
            sitting = storage.load(tx, game_id)
            faults = list(_check_game(tx, sitting, earned))
            found.moves += sitting.game.seq
        except IllegalMove as illegal:
            faults = [f"move {illegal.move} of its log is illegal ({illegal.code})"]
        except Refusal:
            faults = ["it cannot be read"]
        if faults:
            earned.unknown.add(number)
            found.faults += [f"game {number} ({game_id}): {fault}" for fault in faults]
    found.faults += [*_check_rankings(tx, earned), *_check_reigns(tx, earned)]
    return found


def check_log(tx: Transaction, sitting: Sitting) -> Iterator[str]:
    game, write = storage.record(tx, sitting).replay(), NOTATIONS[sitting.kind].write_position
    if write(game) != write(sitting.game):
        yield f"its stored position is not what the {game.seq} moves of its log make"
    if game.over != (sitting.status == "over"):
        yield f"it is marked as {sitting.status}, but its log says otherwise"


def _check_game(tx: Transaction, sitting: Sitting, earned: _Earned) -> Iterator[str]:
    yield from check_log(tx, sitting)
    game, notes = sitting.game, sitting.notes
    helped = notes.voided or notes.practice
    counts = game.over and not helped and (isinstance(game, conflux.Game) or rankings.counts(game))
    if counts != notes.counted:
        yield "it should be in the scores" if counts else "it should not be in the scores"
    if counts and isinstance(game, flut.Game):
        points = [
            (ledgers.player_key(sitting, seat), gained)
            for seat, gained in enumerate(game.points)
            if not ledgers.has_left(sitting.seats[seat], earned.gone)
        ]
        for ledger in set(ledgers.fed_by(sitting)) - set(map(ledgers.own, earned.gone)):
            earned.stories[sitting.number, ledger] = points
    elif counts and isinstance(game, conflux.Game):
        for seat in game.winners:
            if sitting.seats[seat].account_id not in earned.gone:
                ledger, key = ledgers.of_reign(sitting, seat), ledgers.player_key(sitting, seat)
                earned.reigns[notes.reign_id or 0, ledger, key].append(game.money[seat])


def _check_rankings(tx: Transaction, earned: _Earned) -> Iterator[str]:
    """Add each ledger up in the order of its News, restarting where the Hall says so."""
    honoured = defaultdict[int, dict[str, tuple[int, int]]](dict)
    for row in tx.db.execute(select(tables.hall)):
        honoured[row.news_id][row.player_key] = (row.points, row.games)
    totals = defaultdict[str, dict[str, tuple[int, int]]](dict)
    untold = dict(earned.stories)
    for story in tx.db.execute(select(tables.news).order_by(tables.news.c.id)).all():
        points, standing = untold.pop((story.game_number, story.ledger), None), totals[story.ledger]
        if points is None and story.game_number not in earned.unknown:
            yield f"the News of {story.ledger} should not have game {story.game_number}"
        for key, gained in points or ():
            had, played = standing.get(key, (0, 0))
            standing[key] = (had + gained, played + 1)
        entered = {
            key: standing[key]
            for key, _ in points or ()
            if standing[key][0] >= rankings.HALL_POINTS
        }
        stored = honoured.pop(story.id, {})
        # Someone who has deleted their account since stays in the Hall, and is not added up here.
        if entered != {key: each for key, each in stored.items() if key in dict(points or ())}:
            yield f"the Hall of {story.ledger} is wrong about game {story.game_number}"
        if entered or stored:
            standing.clear()
    for number, ledger in untold:
        yield f"the News of {ledger} lacks game {number}"
    for row in tx.db.execute(select(tables.rankings)):
        due = totals[row.ledger].pop(row.player_key, (0, 0))
        if due != (row.points, row.games):
            yield (
                f"the Rankings of {row.ledger} give {row.name} {row.points} points "
                f"in {row.games} games, and the logs {due[0]} in {due[1]}"
            )
    for ledger, left in totals.items():
        for key in left:
            yield f"the Rankings of {ledger} lack {key}"


def _check_reigns(tx: Transaction, earned: _Earned) -> Iterator[str]:
    for row in tx.db.execute(select(tables.reigns)):
        won = earned.reigns.pop((row.id, row.ledger, row.player_key), [])
        if (sum(won), len(won)) != (row.total, row.wins):
            yield (
                f"the top ten of {row.ledger} gives {row.name} ${row.total} in {row.wins} wins, "
                f"and the logs ${sum(won)} in {len(won)}"
            )
    for _, ledger, key in earned.reigns:
        yield f"the top ten of {ledger} lacks a reign of {key}"
