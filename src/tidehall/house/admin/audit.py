"""`admin verify`: check games against their logs, and scores and tournaments against results."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy import select

from tidehall.errors import IllegalMove, Refusal
from tidehall.house.games import move_log, results, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kinds_in, tallies_in
from tidehall.house.today import audit as puzzles_audit
from tidehall.house.tournaments import audit as tournaments_audit
from tidehall.house.transaction import Transaction
from tidehall.records import NOTATIONS
from tidehall.store.tables import games


@dataclass
class Findings:
    games: int = 0
    moves: int = 0
    faults: list[str] = field(default_factory=list)


def verify(tx: Transaction) -> Findings:
    tx.backend.check(tx.db)
    found = Findings()
    in_play = select(games.c.number, games.c.id).where(games.c.status != storage.REMOVED)
    for number, game_id in tx.db.execute(in_play.order_by(games.c.number)).all():
        found.games += 1
        try:
            game = storage.load(tx, game_id)
            faults = list(_check_game(tx, game))
            found.moves += game.position.seq
        except IllegalMove as illegal:
            faults = [f"move {illegal.move} of its log is illegal ({illegal.code})"]
        except Refusal:
            faults = ["it cannot be read"]
        found.faults += [f"game {number} ({game_id}): {fault}" for fault in faults]
    for kind in kinds_in(tx).values():
        found.faults += kind.audit(tx)
    for tally in tallies_in(tx):
        found.faults += tally.audit(tx)
    found.faults += tournaments_audit.faults(tx)
    found.faults += puzzles_audit.faults(tx)
    return found


def _check_game(tx: Transaction, game: HostedGame) -> Iterator[str]:
    replayed = move_log.replay(tx, game.number, game.start)
    write = NOTATIONS[game.kind].write_position
    if write(replayed) != write(game.position):
        yield f"its stored position is not what the {replayed.seq} moves of its log make"
    if replayed.over != (game.status == "over"):
        yield f"it is marked as {game.status}, but its log says otherwise"
    expected = results.worked_out(tx, game, game.ended_at or tx.now)
    counts = any(result.ledger for result in expected)
    if counts != game.counted:
        yield "it should be in the scores" if counts else "it should not be in the scores"
    elif expected != game.results:
        yield "its results are not those of its final position"
