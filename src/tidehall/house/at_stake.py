"""Asking before an action ends an unfinished game or a reign.

No action has to declare what it ends. It is carried out, what is gone afterwards is compared with
what the account has agreed to, and a refusal rolls the action back.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass
from typing import Any, TypeVar

from tidehall.errors import Refusal
from tidehall.house.conflux import champions
from tidehall.house.conflux.state import Champion
from tidehall.house.games import lists
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction

_T = TypeVar("_T")


@dataclass(frozen=True)
class Loss:
    """An unfinished game that would be discarded, a reign that would end, or both."""

    game_id: str
    players: tuple[str, ...]
    discarded: bool
    champion: Champion | None


class WouldEnd(Refusal):
    def __init__(self, losses: list[Loss]) -> None:
        question = Refusal("would_end", "that would end a game or a reign")
        super().__init__(question.code, question.template)
        self.losses = losses

    def as_json(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        return super().as_json(translate) | {"ends": [asdict(each) for each in self.losses]}


def asking_first(
    tx: Transaction, account_id: AccountId, agreed: Collection[str], action: Callable[[], _T]
) -> _T:
    """Carry an action out, unless it ends something outside the games whose ids are `agreed`."""
    games, reigns = _at_stake(tx, account_id)
    result = action()
    games_left, reigns_left = _at_stake(tx, account_id)
    discarded = {game.id: game for game in games.values() if game.id not in games_left}
    ended = {game.id: game for reign, game in reigns.items() if reign not in reigns_left}
    losses = [
        Loss(id, game.names, id in discarded, game.state.champion if id in ended else None)
        for id, game in (discarded | ended).items()
    ]
    if any(loss.game_id not in agreed for loss in losses):
        raise WouldEnd(losses)
    return result


def _at_stake(
    tx: Transaction, account_id: AccountId
) -> tuple[dict[str, HostedGame], Mapping[int, HostedGame]]:
    """The account's own games that have begun, by id; and the games of its reigns, by reign."""
    unfinished, held = lists.open_games(tx, account_id), champions.held_by(tx, account_id)
    defences = {game.id for game in held.values()}
    begun = (game for game in unfinished if game.position.seq or game.id in defences)
    # A game that waits will start when its player is not there to be asked.
    waiting = [game for game in unfinished if game.status == "waiting"]
    safe = {
        reign: won
        for reign, won in held.items()
        if not any(
            champions.ends_when_started(tx, won, each, each.timing.since) for each in waiting
        )
    }
    return {game.id: game for game in begun if game.local}, safe
