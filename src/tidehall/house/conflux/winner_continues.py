"""Winner Continues: the champion keeps their seat and their total, and meets a challenger."""

from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux.state import is_conflux, may_continue
from tidehall.house.games import players, rematch
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.games.players import Player
from tidehall.house.games.terms import next_terms
from tidehall.house.ids import SeatNumber
from tidehall.house.transaction import Transaction


def against(tx: Transaction, account: Account, game_id: str, challenger: Player) -> HostedGame:
    game = rematch.load_played_by(tx, account, game_id)
    champion = game.state.champion if is_conflux(game) else None
    if champion and game.successor and not game.state.reign_ended:
        raise Refusal("no_champion", "another game follows this one already; leave or decline it")
    if not (champion and is_conflux(game) and may_continue(game)):
        raise Refusal("no_champion", "only the winner of the game just finished can continue")
    if game.seats[champion.seat].account_id != account.id:
        raise Refusal("forbidden", "that is for the winner to decide")
    if game.state.phrases.owner not in (None, account.id):
        raise Refusal("forbidden", "these phrases are your opponent's; offer a rematch instead")
    seat = players.seat_for(account, challenger, [game.seats[champion.seat]])
    if seat.open == game.local:
        raise Refusal(
            "bad_request", "a winning streak goes on where it began: at one screen, or online"
        )
    seats = tuple(replace(each, kept_for=None) for each in game.seats)
    seats = players.with_seat(seats, SeatNumber(1 - champion.seat), seat)
    options, terms = kind_of(tx, game).next_options(tx, game), next_terms(tx.settings, game.terms)
    return rematch.add_successor(tx, account, game.id, options, seats, terms)
