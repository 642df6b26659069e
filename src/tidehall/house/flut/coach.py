"""Hints and taking back, which make a game of Flut! a practice game, and reviews."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from weakref import WeakKeyDictionary

from tidehall import flut
from tidehall.bots.flut import choosing
from tidehall.bots.flut import review as reviewing
from tidehall.errors import IllegalMove, Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts.accounts import Account
from tidehall.house.bots import threads
from tidehall.house.games import lists, moves, storage
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.records import Record

_REVIEWS_KEPT = 200
_MAX_REVIEWS_WAITING = 20

_reviews: WeakKeyDictionary[House, dict[tuple[str, int], asyncio.Task[reviewing.Review]]] = (
    WeakKeyDictionary()
)


@dataclass(frozen=True)
class Hint:
    seq: int
    seat: int
    bucket: str


async def hint(house: House, account: Account, game_id: str) -> Hint:
    """What `master` would fill. The game is marked first, so that no hint goes unrecorded."""
    house.rates.spend(rate_limits.HINTS, account.id)
    game, seat, fillings = await house.write(_note_hint, account, game_id)
    # The same position gets the same whims, so asking again does not look like a change of mind.
    choose = partial(choosing.choose, game, seat, Random(game.seq), "master", fillings=fillings)
    return Hint(game.seq, seat, await threads.within(house.settings.bot_seconds, choose))


def undo(tx: Transaction, account: Account, game_id: str, seq: int | None = None) -> Sitting:
    """Take back the last move that a person made, and what the bots have done since."""
    sitting = _practicable(tx, account, game_id)
    if seq is not None and seq != sitting.game.seq:
        raise Refusal("stale", "the game has moved on")
    if sitting.status != "running" and not sitting.may_reopen:
        raise IllegalMove("game_over", "the game is over")
    log = storage.log(tx, sitting.number, sitting.start)
    own = [n for n, move in enumerate(log) if move.seat in sitting.seats_of(account.id)]
    if not own:
        raise Refusal("nothing_to_undo", "there is no move of yours to take back")
    storage.cut_log(tx, sitting, own[-1])
    game = Record((), sitting.start, tuple(log[: own[-1]])).replay()
    notes = replace(sitting.notes, undos=sitting.notes.undos + 1)
    return storage.save(tx, sitting, replace(sitting, status="running", game=game, notes=notes))


async def review(house: House, game_id: str, asker: object) -> reviewing.Review:
    """Worked out once, however many ask, and kept for a while."""
    record = await house.read(_finished, game_id)
    known, key = _reviews.setdefault(house, {}), (game_id, hash(record.moves))
    if key not in known:
        house.rates.spend(rate_limits.REVIEWS, asker)
        if sum(not each.done() for each in known.values()) >= _MAX_REVIEWS_WAITING:
            raise Refusal("too_many", "the coach is busy with other games; try again in a minute")
        positions = [each for each in record.positions() if isinstance(each, flut.Game)]
        work = partial(reviewing.review, positions, record.moves)
        known[key] = asyncio.create_task(threads.at_length(work))
        if len(known) > _REVIEWS_KEPT:
            del known[next(iter(known))]
    return await asyncio.shield(known[key])


def _note_hint(tx: Transaction, account: Account, game_id: str) -> tuple[flut.Game, int, int]:
    sitting = _practicable(tx, account, game_id)
    due = sitting.due(tx.now)
    seat = moves.acting_seat(sitting, account.id, due)
    if not sitting.active:
        raise IllegalMove("game_over", "the game is over")
    if seat is None or seat not in due:
        raise IllegalMove("not_your_turn", "it is another player's turn")
    if sitting.game.seq and any(
        _same_board(sitting, each) for each in lists.open_games(tx, account)
    ):
        raise Refusal("forbidden", "this position is in one of your games online")
    choosing.check("master")
    storage.annotate(tx, sitting, hints=sitting.notes.hints + 1)
    assert isinstance(sitting.game, flut.Game)
    return sitting.game, seat, sitting.game.fillings(seat, tx.now)


def _same_board(practice: Sitting, other: Sitting) -> bool:
    ours, theirs = practice.game, other.game
    if other.local or not (isinstance(ours, flut.Game) and isinstance(theirs, flut.Game)):
        return False
    return replace(ours.board, owners=()) == replace(theirs.board, owners=())


def _practicable(tx: Transaction, account: Account, game_id: str) -> Sitting:
    sitting = storage.load(tx, game_id, lock=True)
    if sitting.kind != "flut" or not sitting.local or account.id not in sitting.account_ids:
        raise Refusal("forbidden", "the coach helps only in a game of Flut! at your own screen")
    return sitting


def _finished(tx: Transaction, game_id: str) -> Record:
    sitting = storage.load(tx, game_id)
    if sitting.kind != "flut":
        raise Refusal("not_found", "only games of Flut! are reviewed")
    if sitting.status != "over":
        raise Refusal("not_over", "the game is not over yet")
    return storage.record(tx, sitting)
