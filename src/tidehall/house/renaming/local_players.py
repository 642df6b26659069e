"""Renaming the people at one screen, also those who are in its scores already.

Those scores go by the names on the seats. So a champion's new name goes on every game of the reign,
and whoever was Player 1 takes over that row of the Rankings.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import groupby

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import champions
from tidehall.house.flut import forgetting, ranked_games
from tidehall.house.games import default_names, ledgers, lists, local_games, players, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import SeatNumber
from tidehall.house.renaming import seats
from tidehall.house.transaction import Transaction
from tidehall.store import tables


def rename_players(
    tx: Transaction, account: Account, game_id: str, wanted: Mapping[SeatNumber, str]
) -> HostedGame:
    """In a finished game, only someone who has not chosen a name can take one."""
    game = local_games.load_own(tx, account, game_id)
    scored = {seat: wanted[seat] for seat in _in_scores(tx, game) if seat in wanted}
    others = {seat: name for seat, name in wanted.items() if seat not in scored}
    if others or not scored:
        game = local_games.rename(tx, account, game_id, others)
    ranks_losers = kind_of(tx, game).ranks_losers
    for seat, typed in scored.items():
        if typed == game.names[seat] or (name := names.clean(typed)) == game.names[seat]:
            continue
        if not (game.active or seat in default_names.unnamed(game, ranks_losers=ranks_losers)):
            raise Refusal("name_fixed", "this name is already in the scores")
        game = _rename_in_scores(tx, account, game, seat, name)
    return game


def _in_scores(tx: Transaction, game: HostedGame) -> list[SeatNumber]:
    """The people who defend a reign in the game, or whom its end has put into the scores."""
    kind = kind_of(tx, game)
    defenders = kind.seats_in_scores(game) if game.active else ()
    return [
        seat
        for seat in game.seat_numbers
        if (seat in defenders or (game.counted and (kind.ranks_losers or game.results[seat].won)))
        and not game.seats[seat].bot
    ]


def _rename_in_scores(
    tx: Transaction, account: Account, game: HostedGame, seat: SeatNumber, name: str
) -> HostedGame:
    reign = champions.games_of_reign(tx, game.number)
    ranked = ranked_games.beside(tx, ledgers.own(account.id), game.number)
    following = lists.readable(tx, [game.successor] if game.successor else [])
    numbers = {*reign, *ranked, *(each.number for each in following if each.active)}
    old_key, renamed = names.key(game.names[seat]), {}
    for number, rows in _seats_of(tx, numbers - {game.number}).items():
        theirs = [row.seat for row in rows if not row.bot and names.key(row.name) == old_key]
        if names.key(name) not in {names.key(row.name) for row in rows} - {old_key}:
            renamed[number] = dict.fromkeys(theirs, name)
        elif number in reign:
            raise Refusal("name_taken", "an opponent of this champion is called {name}", name=name)
        # Any other game was played against someone of that name, and so keeps the old one.
    new_seats = players.with_seat(game.seats, seat, replace(game.seats[seat], name=name))
    storage.save(tx, game, replace(game, seats=new_seats))
    changed = [game.number, *seats.write_names(tx, renamed)]
    champions.follow_renamed_seats(tx, [game.number])
    unsettled = forgetting.own_ledgers_with(tx, changed)
    while unsettled:
        unsettled = forgetting.settle_some(tx, unsettled)
    # Adding up again may have changed who enters the Hall.
    return storage.load(tx, game.id)


def _seats_of(tx: Transaction, numbers: Collection[int]) -> dict[int, list[AnyRow]]:
    of_game = tables.seats.c.game_number
    rows = tx.db.execute(select(tables.seats).where(of_game.in_(numbers)).order_by(of_game))
    return {number: list(some) for number, some in groupby(rows, key=lambda row: row.game_number)}
