"""The game that follows a finished one."""

from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, blocks
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import creating, limits, players, seating, storage
from tidehall.house.games.hosted_game import HostedGame, Seat, Terms
from tidehall.house.games.hosting import kind_of
from tidehall.house.games.kind import Options
from tidehall.house.games.terms import next_terms
from tidehall.house.transaction import Transaction


def ask(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """The same players and options again. Online, the first to ask offers and the rest accept."""
    game = load_played_by(tx, account, game_id)
    if game.status != "over":
        raise Refusal("not_over", "the game is not over yet")
    game, successor = _latest_in_series(tx, account, game)
    if successor and successor.active:
        return successor if successor.local else seating.join(tx, account, successor.id)
    seats = players.with_present_names(account, seating.rematch_seats(tx, game))
    terms = next_terms(tx.settings, game.terms)
    if not game.local:
        _check_players(tx, account, game)
        terms = replace(terms, by_invitation=True)
        seats = tuple(seating.offered(seat, account) for seat in seats)
    kind = kind_of(tx, game)
    options, terms = kind.set_up(tx, account, kind.next_options(tx, game), terms)
    return add_successor(tx, account, game.id, options, seats, terms)


def load_played_by(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    game = storage.load(tx, game_id, lock=True)
    if account.id not in game.account_ids:
        raise Refusal("forbidden", "you have no seat in this game")
    if game.terms.event:
        raise Refusal("not_offered", "its tournament or party decides what follows this game")
    return game


def add_successor(
    tx: Transaction,
    host: Account,
    game_id: str,
    options: Options,
    seats: tuple[Seat, ...],
    terms: Terms,
) -> HostedGame:
    limits.allow_new_game(tx, host)
    successor = creating.create(tx, options, seats, terms, predecessor=game_id)
    finished = storage.load(tx, game_id, lock=True)
    storage.save(tx, finished, replace(finished, successor=successor.id))
    return successor


def _check_players(tx: Transaction, asker: Account, game: HostedGame) -> None:
    if accounts.in_standing(tx, game.account_ids, "banned", "deleted"):
        raise Refusal("not_offered", "one of the players has left the house")
    if game.account_ids & blocks.kept_apart_from(tx, asker.id):
        raise Refusal("not_offered", "there can be no rematch with these players")


def _latest_in_series(
    tx: Transaction, asker: Account, game: HostedGame
) -> tuple[HostedGame, HostedGame | None]:
    """The last game that the same players have finished, and the game that followed that."""
    while game.successor:
        successor = storage.load(tx, game.successor, lock=True)
        if successor.status != "over" or _players(asker, successor) != _players(asker, game):
            return game, successor
        game = successor
    return game, None


def _players(asker: Account, game: HostedGame) -> set[tuple[object, ...]]:
    """Whoever offers a rematch hosts its bots, so a bot is known by its level and name alone."""
    seats = players.with_present_names(asker, game.seats)
    return {(seat.level or seat.account_id, seat.name) for seat in seats}
