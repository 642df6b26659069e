"""Play online: sitting down with whoever waits and is still there, or else waiting oneself."""

from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import creating, lists, move_log, seating, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of, kinds_in
from tidehall.house.games.kind import Options
from tidehall.house.games.players import Player
from tidehall.house.live import presence
from tidehall.house.transaction import Transaction


def seek(tx: Transaction, account: Account, wanted: Options) -> HostedGame:
    """Asking again gives the same game, until the account has moved in it."""
    own = [game for game in lists.open_games(tx, account.id) if _suits(tx, game, wanted)]
    if begun := [game for game in own if _awaits_first_move(tx, game, account)]:
        return begun[0]
    waiting = [game for game in own if game.status == "waiting"]
    presence.store(tx)
    for game in reversed(lists.lobby(tx, "waiting", 0, None)):
        if _suits(tx, game, wanted) and _welcomes(tx, game, account):
            for each in waiting:
                # A game that was set up with more care than this is not given up for it.
                if not each.predecessor and kind_of(tx, each).options_of(each) == wanted:
                    seating.leave(tx, account, each.id)
            return _join(tx, account, game, wanted)
    if waiting:
        return waiting[0]
    return creating.open_game(tx, account, wanted, [Player("person"), Player("open")])


def _suits(tx: Transaction, game: HostedGame, wanted: Options) -> bool:
    if not (game.kind == wanted.kind and game.in_lobby and len(game.seats) == 2):
        return False
    # Release 0.1.0 stored no clock with a game that waited.
    if not game.terms.rated or game.terms.move_seconds not in (tx.settings.move_seconds, None):
        return False
    return kinds_in(tx)[wanted.kind].shared_options(wanted, game) is not None


def _awaits_first_move(tx: Transaction, game: HostedGame, account: Account) -> bool:
    own, log = game.seats_of(account.id), move_log.read(tx, game.number, game.start)
    return game.status == "running" and not any(move.seat in own for move in log)


def _welcomes(tx: Transaction, game: HostedGame, account: Account) -> bool:
    """People are paired with people, and programs with programs."""
    if game.free_seat(account.id) is None or any(seat.bot for seat in game.seats) != account.bot:
        return False
    try:
        seating.check_newcomer(tx, game, account)
    except Refusal:
        return False
    return True


def _join(tx: Transaction, account: Account, found: HostedGame, wanted: Options) -> HostedGame:
    game, kind = storage.load(tx, found.id, lock=True), kind_of(tx, found)
    shared = kind.shared_options(wanted, game)
    if shared != kind.options_of(game):
        start = kind.deal(tx, shared, game.seats, game.start)
        storage.save(tx, game, replace(game, start=start, position=start))
    return seating.join(tx, account, game.id)
