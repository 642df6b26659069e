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
        question = Refusal("would_end", "that would end a game or a winning streak")
        super().__init__(question.code, question.template)
        self.losses = losses

    def as_json(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        return super().as_json(translate) | {"ends": [asdict(each) for each in self.losses]}


def asking_first(
    tx: Transaction, account_id: AccountId, agreed: Collection[str], action: Callable[[], _T]
) -> _T:
    """Carry an action out, unless it ends something outside the games whose ids are `agreed`."""
    reigns = _safe_reigns(tx, account_id)
    games = _begun_games(tx, account_id, reigns)
    result = action()
    games_left, reigns_left = lists.open_ids(tx, account_id), _safe_reigns(tx, account_id)
    discarded = {game.id: game for game in games if game.id not in games_left}
    ended = {game.id: game for reign, game in reigns.items() if reign not in reigns_left}
    losses = [
        Loss(id, game.names, id in discarded, game.state.champion if id in ended else None)
        for id, game in (discarded | ended).items()
    ]
    if any(loss.game_id not in agreed for loss in losses):
        raise WouldEnd(losses)
    return result


def _begun_games(
    tx: Transaction, account_id: AccountId, reigns: Mapping[int, HostedGame]
) -> list[HostedGame]:
    """The account's own unfinished games that have a move, or a reign to defend."""
    defences = {game.id for game in reigns.values()}
    own = (game for game in lists.open_games(tx, account_id) if game.local)
    return [game for game in own if game.position.seq or game.id in defences]


def _safe_reigns(tx: Transaction, account_id: AccountId) -> Mapping[int, HostedGame]:
    """The game of each reign, unless a waiting game will end it when nobody is there to ask."""
    waiting = [game for game in lists.open_games(tx, account_id) if game.status == "waiting"]
    return {
        reign: won
        for reign, won in champions.held_by(tx, account_id).items()
        if not any(
            champions.ends_when_started(tx, won, each, each.timing.since) for each in waiting
        )
    }
