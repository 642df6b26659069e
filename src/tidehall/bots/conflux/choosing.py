"""From the views that a seat was shown to its move."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median_low

from tidehall.bots.conflux.history import History
from tidehall.bots.conflux.memory import deduce, recall
from tidehall.bots.conflux.picking import Picker
from tidehall.bots.conflux.skills import SKILLS, Skill
from tidehall.bots.conflux.solving import answer, worth_solving
from tidehall.bots.conflux.stakes import Stakes
from tidehall.bots.levels import Level
from tidehall.conflux.deal import AMOUNTS, PAIRS
from tidehall.conflux.view import View
from tidehall.rules.moves import Guess, Move, Pick, Solve


def choose(
    views: Sequence[View], known_phrases: Sequence[str], chance: Random, level: Level = "easy"
) -> Move:
    """The move for the seat on turn, from every view it was shown, the present one last."""
    now, skill, history = views[-1], SKILLS[level], History.of(views)
    seat, stakes = now.due[0], _stakes(now, history)
    phrase = partial(answer, now, history, skill, known_phrases)
    if now.guessing:
        return Guess(seat, (phrase() or "") if worth_solving(stakes) else "")
    if now.offer_seconds is not None and worth_solving(stakes) and phrase():
        return Solve(seat)
    picker = _picker(now, history, skill, stakes, lambda: phrase() is not None)
    return Pick(seat, chance.choice(picker.squares()))


def _stakes(now: View, history: History) -> Stakes:
    seat, gone = now.due[0], set(history.matched.values())
    return Stakes(
        ours=now.money[seat],
        theirs=now.money[1 - seat],
        take=history.take or median_low(AMOUNTS),
        pairs=tuple(pair for pair in PAIRS if pair not in gone),
    )


def _picker(
    now: View, history: History, skill: Skill, stakes: Stakes, knows_phrase: Callable[[], bool]
) -> Picker:
    seat = now.due[0]
    faces = now.last.faces if now.last and now.last.kind == "pick" else ()
    beliefs = recall(history, skill, seat) | {face.square: face.card for face in faces}
    if skill.eliminates:
        beliefs |= deduce(history, beliefs)
    return Picker(
        skill=skill,
        stakes=stakes,
        up=faces[-1].card if faces else None,
        known={square: beliefs[square] for square in now.legal if square in beliefs},
        unknown=[square for square in now.legal if square not in beliefs],
        risk=history.sharpness(1 - seat),
        knows_phrase=knows_phrase,
    )
