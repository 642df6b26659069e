"""What players, spectators and bots may see of a game of CONFLUX, or of a board played alone.

No other code reveals any part of the deal, so each field here is chosen deliberately.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from tidehall.conflux import solo
from tidehall.conflux.deal import SQUARES, TAKE, Deal
from tidehall.conflux.game import BONUS, EventKind, Game, Outcome

MISS_SHOWN = timedelta(seconds=2)


@dataclass(frozen=True)
class Face:
    square: int
    card: str
    take: int | None
    """The amount on a TAKE $XXX square, which is as secret as the face that it is printed on."""


@dataclass(frozen=True)
class LastMove:
    kind: EventKind
    seat: int
    faces: tuple[Face, ...]
    """The faces that the move showed. Those of a miss are gone after two seconds."""
    paid: int
    text: str
    """The guess, right or wrong."""


@dataclass(frozen=True)
class View:
    seq: int
    due: tuple[int, ...]
    over: bool
    winners: tuple[int, ...]
    money: tuple[int, int]
    cleared: tuple[int, ...]
    letters: tuple[str | None, ...]
    """The two cells behind each square, or None while it is covered."""
    pairs_left: int
    last: LastMove | None
    legal: tuple[int, ...]
    """The squares that the viewer may pick now."""
    solve_seconds: int
    offer_seconds: float | None
    """How much longer the player on turn may press SOLVE PUZZLE, if at all."""
    guessing: bool
    bonus: int
    right_guess: Literal["wins", "draws", "loses"]
    """What a right guess would do for the player on turn."""
    outcome: Outcome | None
    phrase: str | None
    """Only once the game is over."""


@dataclass(frozen=True)
class SoloView:
    seq: int
    state: solo.State
    picks: int
    wrong_guesses: tuple[str, ...]
    score: int
    """So far: the picks, and `wrong_guess_cost` for each wrong guess."""
    wrong_guess_cost: int
    picks_left: int
    guesses_left: int
    cleared: tuple[int, ...]
    letters: tuple[str | None, ...]
    """The two cells behind each square, or None while it is covered."""
    pairs_left: int
    last: solo.StepKind | None
    """What the last move did."""
    faces: tuple[Face, ...]
    """Those of a half-made turn. Only the reply to a pick has those of its miss or match."""
    legal: tuple[int, ...]
    """The squares that may be picked now."""
    may_guess: bool
    phrase: str | None
    """Only once the try is over."""


def view(game: Game, seat: int | None = None, at: datetime | None = None) -> View:
    """The game as `seat` sees it, or a spectator; without a time, just after its last move."""
    at = at or game.latest
    may_pick = seat in game.due() and not game.guessing
    taken = game.cleared.union(game.picked)
    margin = game.money[game.turn] + BONUS - game.money[1 - game.turn]
    return View(
        seq=game.seq,
        due=game.due(),
        over=game.over,
        winners=game.winners,
        money=game.money,
        cleared=tuple(sorted(game.cleared)),
        letters=_letters(game),
        pairs_left=game.pairs_left,
        last=_last_move(game, at),
        legal=tuple(square for square in SQUARES if may_pick and square not in taken),
        solve_seconds=game.solve_seconds,
        offer_seconds=_offer_seconds(game, at),
        guessing=game.guessing,
        bonus=BONUS,
        right_guess="wins" if margin > 0 else "loses" if margin < 0 else "draws",
        outcome=game.outcome,
        phrase=game.deal.phrase if game.over else None,
    )


def solo_view(game: solo.Solo, *, just_moved: bool = False) -> SoloView:
    """`just_moved` is for the one reply to the last move: no other view repeats its faces."""
    taken = game.cleared.union(game.picked)
    face_up = () if game.over else game.picked
    return SoloView(
        seq=game.seq,
        state=game.state,
        picks=game.picks,
        wrong_guesses=game.wrong_guesses,
        score=game.score,
        wrong_guess_cost=solo.WRONG_GUESS_COST,
        picks_left=max(solo.MAX_PICKS - game.picks, 0),
        guesses_left=solo.MAX_WRONG_GUESSES - len(game.wrong_guesses),
        cleared=tuple(sorted(game.cleared)),
        letters=_letters(game),
        pairs_left=game.pairs_left,
        last=game.last.kind if game.last else None,
        faces=_faces(game.deal, game.last.squares if game.last and just_moved else face_up),
        legal=() if game.over else tuple(square for square in SQUARES if square not in taken),
        may_guess=game.may_guess,
        phrase=game.deal.phrase if game.over else None,
    )


def _letters(game: Game | solo.Solo) -> tuple[str | None, ...]:
    shown = SQUARES if game.over else game.cleared
    return tuple(game.deal.cells(square) if square in shown else None for square in SQUARES)


def _faces(deal: Deal, squares: tuple[int, ...]) -> tuple[Face, ...]:
    return tuple(
        Face(square, deal.card(square), deal.take if deal.card(square) == TAKE else None)
        for square in squares
    )


def _last_move(game: Game, at: datetime | None) -> LastMove | None:
    last = game.last
    if last is None or at is None:
        return None
    turned_back = last.kind == "miss" and at - last.at > MISS_SHOWN
    faces = _faces(game.deal, () if turned_back else last.squares)
    return LastMove(last.kind, last.seat, faces, last.paid, last.text)


def _offer_seconds(game: Game, at: datetime | None) -> float | None:
    if game.offer_ends is None or at is None or at > game.offer_ends:
        return None
    return (game.offer_ends - at).total_seconds()
