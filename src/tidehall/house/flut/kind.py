"""Flut! as the house hosts it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import reduce
from itertools import islice
from random import Random
from typing import Any, ClassVar

from tidehall import flut
from tidehall.bots.flut import choosing
from tidehall.bots.levels import Level
from tidehall.errors import Refusal
from tidehall.flut.board import Direction
from tidehall.house.accounts.accounts import Account
from tidehall.house.flut import audit, daily_tables, earlier_days, fair_play, rankings, views
from tidehall.house.flut.state import FlutGame, FlutState, PlayedOn, given_up_early
from tidehall.house.games import move_log
from tidehall.house.games.hosted_game import Pace, Seat, Terms
from tidehall.house.games.kind import Kind, Scoring, Think
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Fill, Move

_PAUSE, _PAUSE_PER_WAVE, _WAVES_WAITED_FOR = 0.9, 0.35, 4
# As in the browser's flut/script.js. The text screen is quicker.
POUR_SECONDS, WAVE_SECONDS = 0.42, 0.48


@dataclass(frozen=True)
class FlutOptions:
    kind: ClassVar[str] = flut.Game.kind

    width: int = 5
    height: int = 5
    direction: Direction = "normal"
    borders: bool = True
    pace: Pace = "live"


@dataclass(frozen=True, kw_only=True)
class Branch(FlutOptions):
    """For a live game that goes on from a position of another. `start` has the board's options."""

    start: flut.Game
    moves: tuple[Move, ...]
    """What leads from `start` to the position."""
    played_on: PlayedOn

    @property
    def position(self) -> flut.Game:
        return reduce(flut.Game.play, self.moves, self.start)


def branch_of(tx: Transaction, game: FlutGame) -> Branch | None:
    """What a game was made with, if it goes on from another. That one need not exist any more."""
    if not game.state.played_on:
        return None
    moves = islice(move_log.read(tx, game.number, game.start), game.state.copied)
    return Branch(start=game.start, moves=tuple(moves), played_on=game.state.played_on)


class FlutKind(Kind[flut.Game, FlutState, FlutOptions]):
    name = flut.Game.kind
    title = "Flut!"
    state_type = FlutState
    options_type = FlutOptions
    has_secrets = False
    ranks_losers = True
    rematch_rotates_seats = True
    slow_levels = frozenset({"master"})

    def set_up(
        self, tx: Transaction, host: Account, options: FlutOptions, terms: Terms
    ) -> tuple[FlutOptions, Terms]:
        if terms.mode == "online" and terms.pace == "daily" and not terms.event:
            terms = replace(terms, table=daily_tables.claim(tx, host, terms.table))
        return options, terms

    def deal(
        self,
        tx: Transaction,
        options: FlutOptions,
        seats: tuple[Seat, ...],
        before: flut.Game | None,
    ) -> flut.Game:
        if isinstance(options, Branch):
            return options.start
        return flut.Game(
            players=len(seats), timezone=tx.settings.timezone, started=tx.now, **asdict(options)
        )

    def opening(self, options: FlutOptions) -> Sequence[Move]:
        return options.moves if isinstance(options, Branch) else ()

    def goes_on_from_another(self, game: FlutGame) -> bool:
        return game.state.played_on is not None

    def first_state(self, options: FlutOptions, follows: FlutGame | None) -> FlutState:
        return FlutState(played_on=options.played_on if isinstance(options, Branch) else None)

    def options_of(self, game: FlutGame) -> FlutOptions:
        board = game.start.board
        return FlutOptions(
            board.width, board.height, board.direction, board.borders, game.start.pace
        )

    def next_options(self, tx: Transaction, game: FlutGame) -> FlutOptions:
        if branch := branch_of(tx, game):
            fair_play.running_boards(tx, game.account_ids).check(branch.position.board)
        return branch or self.options_of(game)

    def shared_options(self, wanted: FlutOptions, waiting: FlutGame) -> FlutOptions:
        return self.options_of(waiting)

    def described(self, options: FlutOptions) -> dict[str, Any]:
        return asdict(options)

    def secret_of(self, position: flut.Game) -> None:
        return None

    def avoiding(self, options: FlutOptions, secrets: Sequence[str]) -> FlutOptions:
        return options

    def for_a_round(
        self, tx: Transaction, options: FlutOptions, secrets: Sequence[str]
    ) -> FlutOptions:
        return options

    def built_in(self, options: FlutOptions) -> FlutOptions:
        return options

    def check_level(self, level: Level) -> None:
        choosing.check(level)

    def check_newcomer(self, game: FlutGame, account: Account) -> None:
        unasked = account.id not in game.awaited
        if account.bot and unasked and game.daily and not any(seat.bot for seat in game.seats):
            # With a bot at it, weeks of play would count in none of the house's scores.
            raise Refusal("forbidden", "a bot may only join a daily table that already has a bot")

    def seats_in_scores(self, game: FlutGame) -> tuple[int, ...]:
        return ()

    def reigning_seat(self, game: FlutGame) -> None:
        return None

    def started(self, tx: Transaction, game: FlutGame) -> FlutState:
        return game.state

    def called_off(self, tx: Transaction, game: FlutGame) -> FlutState:
        return replace(game.state, entered_hall=())

    def view(self, game: FlutGame, account_id: AccountId | None, at: datetime) -> views.FlutView:
        return views.view(game, account_id, at)

    def record_notes(self, game: FlutGame) -> dict[str, Any]:
        state = game.state
        notes = {"hints": state.hints, "undos": state.undos} if state.practice else {}
        return notes | ({"copied_moves": state.copied} if state.played_on else {})

    def next_turn(self, game: FlutGame, seat: SeatNumber, now: datetime) -> datetime | None:
        position = game.position
        if game.status == "running" and position.calendar:
            turn = position.calendar.next_turn(seat)
            return turn if position.fillings(seat, turn) else None
        return game.timing.since if seat in game.due(now) else None

    def set_back(
        self, start: flut.Game, log: list[Move], moved: Callable[[datetime], datetime]
    ) -> tuple[flut.Game, list[Move]]:
        return earlier_days.set_back(start, log, moved)

    def is_offering(self, position: flut.Game, at: datetime) -> bool:
        return False

    def showing_seconds(self, position: flut.Game) -> float:
        filled = position.recent and position.recent[-1].bucket is not None
        return POUR_SECONDS + WAVE_SECONDS * len(position.waves) if filled else 0

    def earned_seconds(self, position: flut.Game) -> float:
        return 0

    def bot_pause(self, position: flut.Game) -> float:
        return _PAUSE + _PAUSE_PER_WAVE * min(len(position.waves), _WAVES_WAITED_FOR)

    def bot_move(self, tx: Transaction, game: FlutGame, seat: SeatNumber, level: Level) -> Think:
        position, chance = game.position, Random(tx.chance.getrandbits(64))
        fillings = position.fillings(seat, tx.now)
        # Such a game can be steered into one that runs online, where a good move would be a hint.
        running = fair_play.running_boards(tx, game.account_ids) if game.state.played_on else ()
        if position.board in running:
            level = "beginner"
        return lambda seconds: Fill(
            seat, choosing.choose(position, seat, chance, level, seconds, fillings)
        )

    def scoring(self, game: FlutGame) -> Scoring:
        position = game.position
        counts = not game.state.practice and not given_up_early(position)
        return Scoring(position.points, position.race.full, position.losers, counts)

    def credit(self, tx: Transaction, game: FlutGame) -> FlutState:
        return replace(game.state, entered_hall=rankings.credit(tx, game.number))

    def strike(self, tx: Transaction, number: int) -> None:
        rankings.strike(tx, number)

    def audit(self, tx: Transaction) -> Iterator[str]:
        return audit.check_scores(tx)
