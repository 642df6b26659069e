"""A game's choice of phrases, and drawing one that the players have not had yet."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import delete, insert, select, tuple_

from tidehall import conflux
from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import packs
from tidehall.house.conflux.state import ConfluxGame, ConfluxState, PhraseChoice, is_conflux
from tidehall.house.games import lists, rows, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.phrases import built_in
from tidehall.rules import fields
from tidehall.store.tables import games, played_phrases

GAMES_SEARCHED_IN_A_STEP, GAMES_SAVED_IN_A_STEP = 1000, 20

# Enough for 32 tables, each with a choice of phrases that its players have not had.
_SHORTLISTED = 200


def chosen_by(tx: Transaction, host: Account, wanted: PhraseChoice) -> PhraseChoice:
    """A host's choice, checked. All of the categories are the same choice as none."""
    available: Sequence[str] = built_in.CATEGORIES
    if wanted.pack:
        pack = packs.by_id(tx, host, wanted.pack)
        available = [category.name for category in pack.categories]
        wanted = replace(wanted, language=pack.language, pack_name=pack.name, owner=host.id)
    for name in wanted.categories:
        if name not in available:
            raise Refusal("bad_request", "there is no category {name}", name=fields.quoted(name))
    categories = tuple(name for name in available if name in wanted.categories)
    return replace(wanted, categories=() if len(categories) == len(available) else categories)


def chosen_again(tx: Transaction, game: ConfluxGame) -> PhraseChoice:
    """A finished game's choice for the next game, although its pack may have changed since."""
    choice = game.state.phrases
    if not choice.pack:
        return choice
    name = packs.name_of(tx, choice.pack)
    if name is None:
        # Online, other phrases would move a reign into other scores.
        return PhraseChoice(choice.language) if game.local else choice
    found = packs.phrases(tx, choice.pack)
    available = dict.fromkeys(each.category for each in found)
    wanted = set(choice.categories)
    if not wanted.issubset(available):
        # A category that has been renamed is recognised by the phrase that was just played.
        wanted |= {each.category for each in found if each.phrase == game.start.deal.phrase}
    categories = tuple(each for each in available if each in wanted)
    return replace(choice, pack_name=name, categories=categories)


def on_offer(tx: Transaction, choice: PhraseChoice) -> dict[str, tuple[str, ...]]:
    """Each phrase with its other spellings. Empty if a pack's owner has since removed them."""
    wanted = choice.categories
    if choice.pack:
        found = packs.phrases(tx, choice.pack)
        return {each.phrase: each.also for each in found if each.category in wanted or not wanted}
    categories = (
        built_in.category(choice.language, name) for name in wanted or built_in.CATEGORIES
    )
    return {phrase: also for category in categories for phrase, also in category.items()}


def known_to_bots(tx: Transaction, choice: PhraseChoice) -> list[str]:
    """Their language's phrases and the pack's, so that a narrow choice tells them nothing."""
    own = packs.phrases(tx, choice.pack) if choice.pack else ()
    return [*(each.phrase for each in own), *built_in.phrases(choice.language)]


def least_heard(phrases: Collection[str], heard: Sequence[str]) -> Collection[str]:
    if not heard:
        return phrases
    times = Counter(heard)
    fewest = min(times[phrase] for phrase in phrases)
    return [phrase for phrase in phrases if times[phrase] == fewest]


def shortlist(
    tx: Transaction, choice: PhraseChoice, heard: Sequence[str]
) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Some of the least heard phrases on offer, at random, each with its other spellings."""
    offered, times = list(on_offer(tx, choice).items()), Counter(heard)
    tx.chance.shuffle(offered)
    return tuple(sorted(offered, key=lambda each: times[each[0]])[:_SHORTLISTED])


def draw(tx: Transaction, phrases: Collection[str], account_ids: Collection[AccountId]) -> str:
    """A phrase new to every account if there is one, and otherwise new to most of them."""
    played = {account_id: _played(tx, account_id, phrases) for account_id in account_ids}
    repeats = {phrase: sum(phrase in seen for seen in played.values()) for phrase in phrases}
    fewest = min(repeats.values())
    drawn = tx.chance.choice([phrase for phrase in phrases if repeats[phrase] == fewest])
    for account_id, seen in played.items():
        if drawn not in seen:
            tx.db.execute(insert(played_phrases).values(account_id=account_id, phrase=drawn))
    return drawn


def without_pack_of(game: HostedGame, author: Account) -> HostedGame:
    """The game without the names that an account gave to its pack and categories."""
    if not is_conflux(game) or game.state.phrases.owner != author.id:
        return game
    choice = replace(game.state.phrases, pack_name="", categories=())
    return replace(game, state=replace(game.state, phrases=choice))


def clear_pack_from_events(
    tx: Transaction, author: Account, after: tuple[str, int] | None
) -> tuple[str, int] | None:
    """One step through the games of tournaments, where a pack's author needs no seat.

    Returns the event and the game's number after which to go on, unless it is done.
    """
    order = games.c["event", "number"]
    query = select(*order, *games.c["id", "kind", "state"]).order_by(*order)
    query = query.where(tuple_(*order) > (after or ("", 0))).limit(GAMES_SEARCHED_IN_A_STEP)
    found, saved = tx.db.execute(query).all(), 0
    for row in found:
        for game in lists.readable(tx, [row.id] if _author_of(row) == author.id else []):
            storage.save_state(tx, game, without_pack_of(game, author).state)
            saved += 1
        if saved == GAMES_SAVED_IN_A_STEP:
            return row.event, row.number
    return (found[-1].event, found[-1].number) if len(found) == GAMES_SEARCHED_IN_A_STEP else None


def _author_of(row: rows.AnyRow) -> AccountId | None:
    with suppress(*rows.DAMAGE):
        if row.kind == conflux.Game.kind:
            return rows.decode(ConfluxState, row.state).phrases.owner
    return None


def _played(tx: Transaction, account_id: AccountId, phrases: Collection[str]) -> set[str]:
    """An account that has had them all starts on them again."""
    own = played_phrases.c.account_id == account_id
    seen = set(tx.db.scalars(select(played_phrases.c.phrase).where(own)))
    if not seen.issuperset(phrases):
        return seen
    tx.db.execute(delete(played_phrases).where(own, played_phrases.c.phrase.in_(list(phrases))))
    return set()
