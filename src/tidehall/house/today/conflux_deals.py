"""The day's deal of CONFLUX: drawn when its first player begins, and stored."""

from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any

from sqlalchemy import func, insert, select

from tidehall.conflux import guesses
from tidehall.conflux.deal import Deal
from tidehall.conflux.phrases import Language
from tidehall.conflux.solo import Solo
from tidehall.house.today.days import DAY
from tidehall.house.transaction import Transaction
from tidehall.phrases import built_in
from tidehall.store.tables import daily_deals

# When all phrases have been used, the latest ones are not the first to come back.
_RESTING = 60 * DAY


@dataclass(frozen=True)
class DailyDeal:
    start: Solo
    category: str


def of_day(tx: Transaction, day: date, language: Language) -> DailyDeal:
    """Draws the deal if the day has none in this language yet."""
    return find(tx, day, language) or _draw(tx, day, language)


def find(tx: Transaction, day: date, language: Language) -> DailyDeal | None:
    stored = tx.db.scalar(select(daily_deals.c.deal).filter_by(day=day, language=language))
    return _read(**stored) if stored else None


def _read(matching: guesses.Matching, category: str, **deal: Any) -> DailyDeal:
    # The rule for guesses is stored too, so that an upgrade changes no try's score.
    return DailyDeal(Solo(Deal.given(**deal), matching), category)


def _draw(tx: Transaction, day: date, language: Language) -> DailyDeal:
    categories = {
        phrase: name for name in built_in.CATEGORIES for phrase in built_in.category(language, name)
    }
    phrase, this_round = _next_phrase(tx, day, language, list(categories))
    deal = Deal.drawn(phrase, tx.chance, language, built_in.other_spellings(phrase, language))
    if other_language := tx.db.scalar(select(daily_deals.c.deal).filter_by(day=day).limit(1)):
        deal = replace(deal, cards=other_language["cards"], take=other_language["take"])
    stored = asdict(deal)
    stored.update(matching=guesses.NEWEST, category=categories[phrase])
    row = {"day": day, "language": language, "phrase": phrase, "round": this_round, "deal": stored}
    tx.db.execute(insert(daily_deals).values(row))
    return _read(**stored)


def _next_phrase(
    tx: Transaction, day: date, language: Language, offered: list[str]
) -> tuple[str, int]:
    """A phrase that its round has not had, and that round.

    Phrases are known by their text, so one that an upgrade adds joins the round under way.
    """
    rounds = select(func.max(daily_deals.c.round)).where(daily_deals.c.language == language)
    this_round = tx.db.scalar(rounds) or 1
    drawn = select(daily_deals.c.phrase).filter_by(language=language)
    used = set(tx.db.scalars(drawn.filter_by(round=this_round)))
    if used.issuperset(offered):
        this_round, used = this_round + 1, set()
    choices = [phrase for phrase in offered if phrase not in used]
    for span in (DAY, _RESTING):
        # A later day has a deal only if the house's clock or time zone has been changed.
        near = set(tx.db.scalars(drawn.where(daily_deals.c.day.between(day - span, day + span))))
        choices = [phrase for phrase in choices if phrase not in near] or choices
    return tx.chance.choice(choices), this_round
