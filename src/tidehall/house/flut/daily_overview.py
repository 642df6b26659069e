"""Daily Flut! as one viewer finds it: their games, the tables to join, and all the tables."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from tidehall.house.flut import daily_tables
from tidehall.house.games import lists, next_turns
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.next_turns import Turn
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction

MAX_JOINABLE = 50

_NEVER = datetime.max.replace(tzinfo=UTC)

TableState = Literal[daily_tables.State, "kept"]
"""A table that waits by invitation for other people is `kept`, where the original says `out`."""


@dataclass(frozen=True)
class Overview:
    own: list[tuple[HostedGame, Turn | None]]
    joinable: list[HostedGame]
    states: list[TableState]
    """From table 1 on."""
    free: int


def read(tx: Transaction, account_id: AccountId | None) -> Overview:
    """Other people's running games are not loaded, so a full house costs little."""
    unfinished = lists.open_games(tx, account_id) if account_id else []
    own = [game for game in unfinished if game.daily and game.seats_of(account_id)]
    waiting = daily_tables.waiting_games(tx)
    taken = daily_tables.occupied(tx)
    loaded = {game.id: game for game in own + waiting}

    def state_at(number: int) -> TableState:
        if number not in taken:
            return "empty"
        if not (game := loaded.get(taken[number])):
            return "out"
        state = daily_tables.state_of(tx, game, account_id)
        return "kept" if state == "out" and game.status == "waiting" else state

    turns = {turn.game_id: turn for turn in _turns(tx, own, account_id)}
    joinable = [game for game in waiting if daily_tables.state_of(tx, game, account_id) == "wait"]
    joinable.sort(key=lambda game: (account_id not in game.awaited, _open_seats(game), game.number))
    return Overview(
        own=sorted(((game, turns.get(game.id)) for game in own), key=lambda each: _urgency(*each)),
        joinable=joinable[:MAX_JOINABLE],
        states=[state_at(number) for number in daily_tables.numbers(tx, taken)],
        free=len(daily_tables.free_numbers(tx, taken)),
    )


def _turns(tx: Transaction, games: list[HostedGame], account_id: AccountId | None) -> list[Turn]:
    return next_turns.in_games(tx, games, account_id, tx.now) if account_id else []


def _open_seats(game: HostedGame) -> int:
    return sum(seat.open for seat in game.seats)


def _urgency(game: HostedGame, turn: Turn | None) -> tuple[int, datetime, int]:
    """Turns by the time that is left, coming turns, games that wait, games with no move left."""
    if turn and turn.due:
        return 0, turn.deadline or _NEVER, game.number
    if turn:
        return 1, turn.at, game.number
    return 2 if game.status == "waiting" else 3, _NEVER, game.number
