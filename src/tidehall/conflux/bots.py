"""A CONFLUX player with a fallible memory, which has nothing to go on but its seat's views."""

import re
from collections.abc import Sequence
from random import Random

from tidehall.conflux.deal import WILD
from tidehall.conflux.phrases import letters
from tidehall.conflux.view import View
from tidehall.moves import Guess, Move, Pick, Solve

# The chance of recalling a face just seen, and what is left of that after each further move.
_RECALL, _FADING = 0.9, 0.93
# The share of a phrase's letters that must be open before it rings a bell.
_RECOGNISED_AT = 0.65


def choose(views: Sequence[View], known_phrases: Sequence[str], chance: Random) -> Move:
    """The move for the seat on turn, from every view it was shown, the present one last."""
    now = views[-1]
    seat = now.due[0]
    if now.guessing:
        return Guess(seat, _recognise(views, known_phrases) or "")
    worth_solving = now.offer_seconds is not None and now.right_guess == "wins"
    if worth_solving and _recognise(views, known_phrases):
        return Solve(seat)
    return Pick(seat, _square(now, _recall(views, chance), chance))


def _recall(views: Sequence[View], chance: Random) -> dict[int, str]:
    """The covered faces that come to mind."""
    now = views[-1]
    seen = {
        face.square: (face.card, view.seq)
        for view in views
        if view.last
        for face in view.last.faces
    }
    return {
        square: card
        for square, (card, seq) in seen.items()
        if square in now.legal and chance.random() < _RECALL * _FADING ** (now.seq - seq)
    }


def _square(now: View, recalled: dict[int, str], chance: Random) -> int:
    up = [face.card for face in now.last.faces] if now.last and now.last.kind == "pick" else []
    cards = list(recalled.values())
    if up and WILD not in up:
        promising = [square for square, card in recalled.items() if card == up[0]]
    else:
        # After a wild card any square matches; otherwise start on a pair that is known.
        promising = [square for square, card in recalled.items() if up or cards.count(card) > 1]
    unknown = [square for square in now.legal if square not in recalled]
    return chance.choice(promising or unknown or list(now.legal))


def _recognise(views: Sequence[View], known_phrases: Sequence[str]) -> str | None:
    """The one known phrase that fits the open letters, once enough of it shows."""
    cells = views[-1].letters
    shown = sum(len(pair.replace(" ", "")) for pair in cells if pair)
    pattern = re.compile(_pattern(cells))
    tried = {view.last.text for view in views if view.last and view.last.kind == "wrong"}
    fitting = [
        phrase
        for phrase in known_phrases
        if phrase not in tried
        and shown >= _RECOGNISED_AT * len(hidden := letters(phrase))
        and pattern.fullmatch(hidden)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _pattern(cells: Sequence[str | None]) -> str:
    """Open letters stand as they are; a run of covered cells holds at most that many."""
    row = "".join("??" if pair is None else re.escape(pair.replace(" ", "")) for pair in cells)
    return re.sub(r"\?+", lambda run: f".{{0,{len(run[0])}}}", row)
