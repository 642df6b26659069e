"""Playing on against bots from a position of a finished game, as practice."""

from itertools import islice

from tidehall import flut
from tidehall.bots.levels import Level
from tidehall.errors import Refusal
from tidehall.flut.setting_out import set_out
from tidehall.house.accounts.accounts import Account
from tidehall.house.flut import fair_play, finished_games
from tidehall.house.flut.kind import Branch, branch_of
from tidehall.house.flut.state import FlutGame, PlayedOn, is_flut
from tidehall.house.games import creating, lists, move_log
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.players import Player
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Move, Resign


def play_on(
    tx: Transaction,
    account: Account,
    game_id: str,
    move: int,
    seat: int | None = None,
    level: Level | None = None,
) -> HostedGame:
    """A local game from the position before a move, which counts from 1.

    Asked for again before the account has moved in it, it is the same game.
    """
    game = _finished(tx, game_id, move)
    *earlier, replaced = islice(move_log.read(tx, game.number, game.start), move)
    branch = _branch(game, earlier, replaced)
    position = branch.position
    fair_play.running_boards(tx, game.account_ids | {account.id}).check(position.board)
    if seat is None:
        # One can resign out of turn, and with no bucket left to fill.
        seat = position.turn if position.board.is_out(replaced.seat) else replaced.seat
    _check_seat(position, seat)
    players = [Player("bot", level=level or _level_in(game, seat))] * position.players
    players[seat] = Player("person", _name_in(game, account, seat))
    return _not_begun(tx, account, branch, players) or creating.open_game(
        tx, account, branch, players
    )


def _finished(tx: Transaction, game_id: str, move: int) -> FlutGame:
    game = finished_games.load(tx, game_id)
    if not 1 <= move <= game.position.seq:
        raise Refusal("not_found", "the game has moves 1 to {last}", last=game.position.seq)
    return game


def _branch(game: FlutGame, earlier: list[Move], replaced: Move) -> Branch:
    # The new game has no clock, so nobody has run out of time in it.
    moves = tuple(Resign(m.seat, at=m.at) if isinstance(m, Resign) else m for m in earlier)
    branch = Branch(
        start=game.start, moves=moves, played_on=PlayedOn(game.id, len(moves) + 1, len(moves))
    )
    if not game.start.timed:
        return branch
    # A daily game's moves are not in turn, so a live game's log cannot hold them.
    daily = branch.position
    start = set_out(daily.board, daily.players, replaced.seat, daily.resigned)
    return Branch(start=start, moves=(), played_on=PlayedOn(game.id, len(moves) + 1, 0))


def _check_seat(position: flut.Game, seat: int) -> None:
    if not 0 <= seat < position.players:
        raise Refusal("not_found", "there is no such seat")
    if seat in position.resigned or position.board.is_out(seat):
        raise Refusal("not_offered", "by that move this seat has resigned or is out")


def _level_in(game: FlutGame, seat: int) -> Level:
    """That of the first bot after the seat, or else the usual one."""
    in_turn = (*game.seats[seat + 1 :], *game.seats[: seat + 1])
    return next((each.level for each in in_turn if each.level), Player("bot").level)


def _name_in(game: FlutGame, account: Account, seat: int) -> str:
    """A household shares its account, and its people go by the names on their seats."""
    own = game.seats_of(account.id)
    if not (account.home and own):
        return account.name
    return game.names[seat if seat in own else own[0]]


def _not_begun(
    tx: Transaction, account: Account, branch: Branch, players: list[Player]
) -> HostedGame | None:
    """The account's game with this start and these seats in which only bots have moved."""
    levels = [player.level if player.kind == "bot" else None for player in players]
    for game in lists.open_games(tx, account.id):
        if not is_flut(game) or game.state.played_on != branch.played_on:
            continue
        if [seat.level for seat in game.seats] == levels:
            since = move_log.read(tx, game.number, game.start, after=game.state.copied)
            # A practice game can be given another end, so a move's number is not enough.
            if all(levels[move.seat] for move in since) and branch_of(tx, game) == branch:
                return game
    return None
