"""Games to review, and working out a whole review at once."""

from tests.bots.flut.reason_checking import NAMES
from tidehall.bots.flut import review
from tidehall.house.flut.coach.reason_wording import ReasonWording
from tidehall.i18n.catalogues import Catalogues
from tidehall.rules.moves import Fill, Resign

# Three players on 4x4, who fill at random.
CARELESS = "d2 c3 b3 c1 c2 b4 a3 d4 c4 b1 a1 c4 b2 c2 a2 a4 d3 c4 b2 d3 d1"
# Two on 3x3, likewise. The loser had more than one way to win, a few moves before the end.
THROWN_AWAY = "a2 c1 a3 c2 b2 c3 a3 a1 b3 a1 a3 c1 a2 c1 b3"


def reviewed(games, moves, after_step=lambda share: None):
    steps = review.steps(games, moves)
    while True:
        try:
            after_step(next(steps))
        except StopIteration as end:
            return end.value


def in_words(reason, players, language="en"):
    """All that the coach may say of it: as a whole, and of each move by itself."""
    said = ReasonWording(reason, NAMES[:players], Catalogues().best([language]))
    return " ".join(filter(None, [said.whole(), said.against(), said.in_favour()]))


def played(game, *buckets):
    """The positions and moves of a game in which, after these fillings, all but seat 0 resign."""
    games, moves = [game], []
    for bucket in buckets:
        moves.append(Fill(games[-1].turn, bucket))
        games.append(games[-1].play(moves[-1]))
    for seat in range(1, game.players):
        if not games[-1].over:
            moves.append(Resign(seat))
            games.append(games[-1].play(moves[-1]))
    return games, moves
