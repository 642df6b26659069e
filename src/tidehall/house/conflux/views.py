"""A hosted game of CONFLUX as a front end gets it."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from tidehall.conflux import view as rules_view
from tidehall.conflux.phrases import Language
from tidehall.house.conflux.state import Champion, ConfluxGame, may_continue
from tidehall.house.games.views import Heading, heading
from tidehall.house.ids import AccountId


@dataclass(frozen=True)
class OwnPhrases:
    name: str
    """The pack's."""
    by: int | None
    """The seat of the host who wrote them, in a game online."""


@dataclass(frozen=True)
class ConfluxView(rules_view.View, Heading):
    game: Literal["conflux"]
    champion: Champion | None
    may_continue: bool
    language: Language
    categories: tuple[str, ...]
    """Those that the phrase was drawn from; empty for all."""
    pack: OwnPhrases | None


def view(game: ConfluxGame, account_id: AccountId | None, at: datetime) -> ConfluxView:
    board = rules_view.view(game.position, game.due_seat_of(account_id, at), at)
    if not game.under_way:
        # The rules know nothing of games that wait or were discarded, in which nobody is due.
        board = replace(board, due=())
    if game.timing.paused_at:
        # Only the offer's clock stands still: a missed pair must still turn back.
        stopped = rules_view.view(game.position, at=game.timing.paused_at)
        board = replace(board, offer_seconds=stopped.offer_seconds)
    phrases = game.state.phrases
    author = None if game.local else next(iter(game.seats_of(phrases.owner)), None)
    return ConfluxView(
        **vars(heading(game, account_id, has_secrets=True)),
        **vars(board),
        game="conflux",
        champion=game.state.champion,
        may_continue=may_continue(game),
        language=phrases.language,
        categories=phrases.categories,
        pack=OwnPhrases(phrases.pack_name, author) if phrases.pack else None,
    )
