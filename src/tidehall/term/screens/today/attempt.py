"""One go at a Flut! problem, and all that there is to say about it."""

from dataclasses import dataclass

from tidehall.house.flut.lines import Line
from tidehall.house.flut.problems import Answer
from tidehall.house.flut.views import FlutView
from tidehall.i18n.messages import _, ngettext
from tidehall.problems.trying import State
from tidehall.term.display.cells import BAD, BOLD, GOLD, Span
from tidehall.term.screens import feed
from tidehall.term.screens.flut import words as flut_words
from tidehall.term.screens.flut.picture import Playground
from tidehall.term.screens.today.words import GOOD


@dataclass(frozen=True)
class Attempt:
    counts: bool
    state: State
    moves: tuple[str, ...]
    """Both sides', since the problem's position."""
    answer: Answer | None = None
    """The house's last."""

    @property
    def solution(self) -> Line | None:
        return self.answer.solution if self.answer else None

    @property
    def refutation(self) -> Line | None:
        """The wrong move, and what follows from it."""
        answer = self.answer
        if not (answer and answer.refutation and answer.solution):
            return None
        after = answer.refutation
        return Line((answer.moves[-1], *after.moves), (answer.solution.views[0], *after.views))

    @property
    def right_moves(self) -> tuple[str, ...]:
        return self.moves[:-1] if self.refutation else self.moves

    def verdict(self, *, shows_solution: bool) -> tuple[Span, str]:
        """A title, and a sentence."""
        if shows_solution and self.solution:
            wins = _("{bucket} wins, whatever the computer does.", bucket=self.solution.moves[0])
            return (_("The solution"), BOLD), wins
        if self.state == "solved":
            first = _("You found the win at your first try.")
            later = _("Now you know the way. Only your first try counts.")
            return (_("Solved!"), GOOD), first if self.counts else later
        if self.answer and self.answer.ending:
            draw, loss = _("Now it is only a draw."), _("Now the computer can force a win.")
            title = _("{bucket} throws the win away", bucket=self.moves[-1])
            return (title, BAD), draw if self.answer.ending == "draw" else loss
        if self.state == "failed":
            return (_("You gave up"), BOLD), _("The win is still there to be found.")
        if self.moves and (self.answer or self.counts):
            return (_("That’s right."), GOOD), _("Your turn again: find the next move.")
        title = (
            _("Your first try counts") if self.counts else _("Your turn: this try does not count")
        )
        return (title, GOLD), _("You can force a win. Find the move.")


def sides(view: FlutView) -> list[tuple[int, str]]:
    """The solver's seat and name, and then the house's."""
    [own] = feed.own_seats(view)
    return [(own, _("You")), (1 - own, _("Computer"))]


def full_buckets(view: FlutView, seat: int) -> int:
    return view.standings[seat].thirds[2]


def goal(view: FlutView, *, failed: bool = False) -> str:
    """After a try that has failed, a win on the board is the solution's."""
    [own] = feed.own_seats(view)
    if view.over:
        win = _("That would have won") if failed else _("You win!")
        won = win if view.winners == (own,) else _("The computer wins")
        return won if len(view.winners) == 1 else _("It is a draw.")
    if view.standings[own].out:
        return _("You have no bucket left to fill")
    house = view.standings[1 - own]
    # A bucket that the solver wins is also one fewer for the house, while that can still fill.
    needed = (house.reach - full_buckets(view, own)) // (1 if house.out else 2) + 1
    still_open = view.width * view.height - full_buckets(view, 0) - full_buckets(view, 1)
    if needed > still_open:
        return _("You can no longer get ahead")
    return ngettext(
        "You need {n} more full bucket, of {open} still open",
        "You need {n} more full buckets, of {open} still open",
        needed,
        open=still_open,
    )


def variants(view: FlutView) -> list[tuple[str, str]]:
    """The rules that differ from the usual ones, each with its name."""
    diagonal = (_("Diagonal floods:"), _("only across the corners."))
    wrapping = (_("No borders:"), _("floods come back on the far side."))
    return [diagonal] * (view.direction != "normal") + [wrapping] * (not view.borders)


def last_move(view: FlutView) -> str:
    played = view.recent[-1]
    own, bucket = view.players[played.seat].yours, played.bucket
    if not played.filled:
        if own:
            return _("You fill {bucket}.", bucket=bucket)
        return _("{name} fills {bucket}.", name=_("Computer"), bucket=bucket)
    gain = _("{full} full, {taken} taken", full=played.filled, taken=played.taken)
    if own:
        return _("You flood from {bucket}: {gain}.", bucket=bucket, gain=gain)
    return _("{name} floods from {bucket}: {gain}.", name=_("Computer"), bucket=bucket, gain=gain)


def board_in_words(view: FlutView, *, failed: bool) -> list[str]:
    """With the empty buckets, which are few in an ending and easily missed by ear."""
    held = [
        " ".join([f"{name}:", *flut_words.buckets_of(view, seat)]) for seat, name in sides(view)
    ]
    own, other = (full_buckets(view, seat) for seat, _name in sides(view))
    empty = [name for name, (level, _owner) in Playground.of(view).buckets.items() if not level]
    return [
        flut_words.options(view),
        *held,
        _("Empty: {buckets}.", buckets=" ".join(empty)) if empty else "",
        _("Full buckets: you {own}, the computer {other}.", own=own, other=other),
        goal(view, failed=failed),
    ]
