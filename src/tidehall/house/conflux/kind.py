"""CONFLUX as the house hosts it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import accumulate
from random import Random
from typing import Any, ClassVar

from tidehall import conflux
from tidehall.bots import conflux as bots
from tidehall.bots.levels import Level
from tidehall.conflux import view as rules_view
from tidehall.conflux.deal import Deal
from tidehall.conflux.game import SOLVE_SECONDS
from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import audit, champions, phrases, saved_game, views
from tidehall.house.conflux.state import ConfluxGame, ConfluxState, PhraseChoice, may_continue
from tidehall.house.games import records
from tidehall.house.games.hosted_game import Pace, Seat, Terms
from tidehall.house.games.kind import Kind, Scoring, Think
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Move

# By what the last move did: as long as a browser shows it in a game against a bot, at the usual
# pace. A screen that has shown it sooner hurries the bot, and a slower one keeps the next in line.
BOT_PAUSES = {"pick": 0.7, "miss": 2.32, "match": 1.3, "solve": 0.7, "wrong": 2}
_OPENING_PAUSE = 1.8
# As in the browser's conflux/script.js; the text screen is quicker. Only a browser knows how long
# its player has chosen to see a missed pair, so everyone gets the longest choice.
SHOWING_SECONDS = {"miss": 5.64, "match": 1.3, "wrong": 0.5}
_TYPING_SECONDS = 20


@dataclass(frozen=True)
class ConfluxOptions:
    kind: ClassVar[str] = conflux.Game.kind
    pace: ClassVar[Pace] = "live"

    solve_seconds: int = SOLVE_SECONDS
    phrases: PhraseChoice = field(default_factory=PhraseChoice)
    heard: tuple[str, ...] = ()
    """The phrases that those who look on have had, each as often as it came."""
    shortlist: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """If any, the phrases to draw from, so that a big pack is not read again for each game."""


class ConfluxKind(Kind[conflux.Game, ConfluxState, ConfluxOptions]):
    name = conflux.Game.kind
    title = "CONFLUX"
    state_type = ConfluxState
    options_type = ConfluxOptions
    has_secrets = True
    ranks_losers = False
    # The deal decides who starts.
    rematch_rotates_seats = False
    slow_levels = frozenset()

    def set_up(
        self, tx: Transaction, host: Account, options: ConfluxOptions, terms: Terms
    ) -> tuple[ConfluxOptions, Terms]:
        # A rematch keeps the pack of the game before, whichever player owns it.
        if options.phrases.owner is None:
            options = replace(options, phrases=phrases.chosen_by(tx, host, options.phrases))
        if terms.mode == "local":
            # This is the original's Two New Players.
            saved_game.reset(tx, host)
        return options, replace(terms, rated=terms.rated and not options.phrases.pack)

    def deal(
        self,
        tx: Transaction,
        options: ConfluxOptions,
        seats: tuple[Seat, ...],
        before: conflux.Game | None,
    ) -> conflux.Game:
        on_offer = dict(options.shortlist) or phrases.on_offer(tx, options.phrases)
        if not on_offer:
            if before:
                return before
            raise Refusal("not_offered", "those phrases have been removed; set up a new game")
        # A waiting game is dealt again, so its phrase is not noted as played by anyone.
        full = not any(seat.open for seat in seats)
        players = {seat.account_id for seat in seats if seat.account_id and full}
        phrase = phrases.draw(tx, phrases.least_heard(on_offer, options.heard), players)
        deal = Deal.drawn(phrase, tx.chance, options.phrases.language, on_offer[phrase])
        return conflux.Game(deal, options.solve_seconds)

    def opening(self, options: ConfluxOptions) -> Sequence[Move]:
        return ()

    def goes_on_from_another(self, game: ConfluxGame) -> bool:
        return False

    def first_state(self, options: ConfluxOptions, follows: ConfluxGame | None) -> ConfluxState:
        champion = follows.state.champion if follows and may_continue(follows) else None
        return ConfluxState(options.phrases, champion)

    def options_of(self, game: ConfluxGame) -> ConfluxOptions:
        return ConfluxOptions(game.start.solve_seconds, game.state.phrases)

    def next_options(self, tx: Transaction, game: ConfluxGame) -> ConfluxOptions:
        return replace(self.options_of(game), phrases=phrases.chosen_again(tx, game))

    def shared_options(self, wanted: ConfluxOptions, waiting: ConfluxGame) -> ConfluxOptions | None:
        offered = self.options_of(waiting)
        # The author of a pack knows its answers.
        if offered.phrases.pack or offered.phrases.language != wanted.phrases.language:
            return None
        return replace(offered, solve_seconds=max(offered.solve_seconds, wanted.solve_seconds))

    def described(self, options: ConfluxOptions) -> dict[str, Any]:
        phrases = options.phrases
        return {
            "solve_seconds": options.solve_seconds,
            "language": phrases.language,
            "categories": phrases.categories,
            "pack": phrases.pack,
            "pack_name": phrases.pack_name,
        }

    def secret_of(self, position: conflux.Game) -> str:
        return position.deal.phrase

    def avoiding(self, options: ConfluxOptions, secrets: Sequence[str]) -> ConfluxOptions:
        return replace(options, heard=tuple(secrets))

    def for_a_round(
        self, tx: Transaction, options: ConfluxOptions, secrets: Sequence[str]
    ) -> ConfluxOptions:
        shortlist = phrases.shortlist(tx, options.phrases, secrets)
        if options.phrases.categories and not shortlist:
            # The pack's categories have been renamed or emptied since they were chosen.
            whole_pack = replace(options, phrases=replace(options.phrases, categories=()))
            return self.for_a_round(tx, whole_pack, secrets)
        return replace(options, shortlist=shortlist)

    def built_in(self, options: ConfluxOptions) -> ConfluxOptions:
        choice = options.phrases
        return replace(options, phrases=PhraseChoice(choice.language)) if choice.pack else options

    def check_level(self, level: Level) -> None:
        """Every level is plain Python, and runs anywhere."""

    def check_newcomer(self, game: ConfluxGame, account: Account) -> None:
        if account.bot and game.state.champion and not game.is_rematch:
            raise Refusal("forbidden", "a champion online is challenged by people")

    def seats_in_scores(self, game: ConfluxGame) -> tuple[int, ...]:
        return (game.state.champion.seat,) if game.state.champion else ()

    def reigning_seat(self, game: ConfluxGame) -> SeatNumber | None:
        return game.state.champion.seat if game.state.champion and may_continue(game) else None

    def started(self, tx: Transaction, game: ConfluxGame) -> ConfluxState:
        return champions.carry_reign(tx, game)

    def called_off(self, tx: Transaction, game: ConfluxGame) -> ConfluxState:
        state = champions.end_reign(tx, game)
        return replace(state, champion=None) if game.voided else state

    def view(
        self, game: ConfluxGame, account_id: AccountId | None, at: datetime
    ) -> views.ConfluxView:
        return views.view(game, account_id, at)

    def record_notes(self, game: ConfluxGame) -> dict[str, Any]:
        return {"language": game.state.phrases.language, "own_phrases": game.state.private}

    def next_turn(self, game: ConfluxGame, seat: SeatNumber, now: datetime) -> datetime | None:
        return game.timing.since if seat in game.due(now) else None

    def set_back(
        self, start: conflux.Game, log: list[Move], moved: Callable[[datetime], datetime]
    ) -> tuple[conflux.Game, list[Move]]:
        # No gap grows if the moves only stay in order, so SOLVE PUZZLE stays in time.
        times = accumulate((moved(move.at) for move in reversed(log) if move.at), min)
        return start, [replace(m, at=at) for m, at in zip(log, reversed(list(times)), strict=True)]

    def is_offering(self, position: conflux.Game, at: datetime) -> bool:
        return position.offer_ends is not None and at <= position.offer_ends

    def showing_seconds(self, position: conflux.Game) -> float:
        return SHOWING_SECONDS.get(position.last.kind, 0) if position.last else 0

    def earned_seconds(self, position: conflux.Game) -> float:
        if position.guessing:
            return _TYPING_SECONDS
        return position.solve_seconds if position.offer_ends else 0

    def bot_pause(self, position: conflux.Game) -> float:
        return BOT_PAUSES[position.last.kind] if position.last else _OPENING_PAUSE

    def bot_move(self, tx: Transaction, game: ConfluxGame, seat: SeatNumber, level: Level) -> Think:
        chance = Random(tx.chance.getrandbits(64))
        positions = records.whole(tx, game).positions()
        seen = [rules_view.view(each, seat) for each in positions if isinstance(each, conflux.Game)]
        # The last move once more as it looks now, since a missed pair may have turned back.
        seen.append(rules_view.view(game.position, seat, tx.now))
        known = phrases.known_to_bots(tx, game.state.phrases)
        return lambda _seconds: bots.choose(seen, known, chance, level)

    def scoring(self, game: ConfluxGame) -> Scoring:
        money, winners = game.position.money, game.position.winners
        losers = tuple(1 - winner for winner in winners)
        return Scoring(money, money, losers, counts=True, private=game.state.private)

    def credit(self, tx: Transaction, game: ConfluxGame) -> ConfluxState:
        return champions.crown(tx, game)

    def strike(self, tx: Transaction, number: int) -> None:
        champions.strike(tx, number)

    def audit(self, tx: Transaction) -> Iterator[str]:
        return audit.check_reigns(tx)
