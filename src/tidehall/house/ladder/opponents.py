"""The five opponents as one player sees them, and which to suggest after a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from tidehall.bots.levels import LEVELS, Level
from tidehall.errors import Refusal
from tidehall.house.games import storage
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.kind import AnyKind
from tidehall.house.games.players import OPPONENTS
from tidehall.house.ids import AccountId
from tidehall.house.ladder import play_again, records
from tidehall.house.transaction import Transaction

LOSSES_TO_STEP_DOWN = 3


@dataclass(frozen=True)
class LadderOpponent:
    """With the caller's wins, draws and losses against them."""

    level: Level
    name: str
    available: bool
    """False if this machine cannot run it."""
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True)
class AfterGame:
    """It is empty unless the caller has finished this game alone against bots of one level."""

    opponent: LadderOpponent | None = None
    """With the record as it is now, later games included."""
    harder: LadderOpponent | None = None
    """Offered after a win. Nothing is offered once another game has followed this one."""
    easier: LadderOpponent | None = None
    """Offered after three losses running."""
    beat_the_top: bool = False


def of_game(tx: Transaction, account_id: AccountId | None, kind: str) -> list[LadderOpponent]:
    """The weakest first."""
    return [
        LadderOpponent(level, OPPONENTS[level], _runs(kinds_in(tx)[kind], level), **vars(record))
        for level, record in records.in_game(tx, account_id, kind).items()
    ]


def after(tx: Transaction, account_id: AccountId | None, game_id: str) -> AfterGame:
    game = storage.load(tx, game_id)
    level = records.level_faced(game.seats)
    if not (account_id and level and game.status == "over" and game.seats_of(account_id)):
        return AfterGame()
    ladder, place = of_game(tx, account_id, game.kind), LEVELS.index(level)
    opponent, below, above = ladder[place], ladder[:place], ladder[place + 1 :]
    if not records.is_latest(tx, account_id, game) or play_again.running_successor(tx, game):
        return AfterGame(opponent)
    latest = records.latest_outcomes(tx, account_id, game.kind, level, LOSSES_TO_STEP_DOWN)
    if latest[0] == "wins":
        return AfterGame(opponent, harder=_first_available(above), beat_the_top=not above)
    if latest.count("losses") == LOSSES_TO_STEP_DOWN:
        return AfterGame(opponent, easier=_first_available(below[::-1]))
    return AfterGame(opponent)


def _first_available(opponents: Sequence[LadderOpponent]) -> LadderOpponent | None:
    return next((each for each in opponents if each.available), None)


def _runs(kind: AnyKind, level: Level) -> bool:
    try:
        kind.check_level(level)
    except Refusal:
        return False
    return True
