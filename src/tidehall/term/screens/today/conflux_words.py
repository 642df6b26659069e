"""The day's CONFLUX in words: beside the board, and all of it when going line by line."""

from collections.abc import Sequence
from textwrap import shorten

from tidehall.conflux.view import Face
from tidehall.house.today.conflux import DailyConflux
from tidehall.i18n.catalogues import own_name
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BAD, BOLD, GOLD, Span
from tidehall.term.screens.conflux import phrases, picture
from tidehall.term.screens.today.words import GOOD

_FEW_PICKS, _FEW_GUESSES, _LISTED_GUESSES = 40, 5, 3


def clue(call: Call, board: DailyConflux) -> str:
    """The category, and the phrase's language if the screen is in another."""
    category = phrases.category_names().get(board.category, board.category)
    same = board.language == call.catalogue.language
    return category if same else f"{category} ({own_name(board.language)})"


def situation(board: DailyConflux, *, miss_shows: bool) -> tuple[Span, str]:
    """A title, and a sentence."""
    cost = board.wrong_guess_cost
    if board.state != "going":
        title = (_("Solved!"), GOOD) if board.state == "solved" else (_("Not solved"), BAD)
        return title, _outcome(board)
    if not board.pairs_left:
        clear = (_("The board is clear. What does it say?"), GOLD)
        again = _("Guess until you have it. Each wrong guess adds {cost}.", cost=cost)
        return (_wrong(board), BAD) if board.last == "wrong" else clear, again
    match board.last:
        case "match" if _is_blank(board):
            wait = _("No clues yet, so keep picking. A wrong guess adds {cost}.", cost=cost)
            return (_("A match, but no letters there"), BOLD), wait
        case "match":
            risk = _("A wrong guess adds {cost}. Not sure? Keep picking.", cost=cost)
            return (_("A match! Care to guess?"), GOOD), risk
        case "wrong":
            return (_wrong(board), BAD), _("Your next match earns another guess.")
        case "miss" if miss_shows:
            return (_("No match."), BOLD), f"{_('Remember them!')} {_about_take(board)}".strip()
        case "pick":
            return (_("Pick another square"), GOLD), _about_take(board)
    aim = _("Match pairs to uncover a phrase. Solve it in few picks.")
    earns = _("Each match uncovers letters and earns a guess.")
    return (_("Pick a square"), GOLD), earns if board.last else aim


def near_limit(board: DailyConflux) -> str:
    if board.guesses_left <= _FEW_GUESSES:
        return ngettext(
            "{n} more wrong guess ends the try.",
            "{n} more wrong guesses end the try.",
            board.guesses_left,
        )
    if board.pairs_left and board.picks_left <= _FEW_PICKS:
        return ngettext("{n} pick is left.", "{n} picks are left.", board.picks_left)
    return ""


def tried(board: DailyConflux) -> list[str]:
    """The latest wrong guesses, the newest first."""
    latest = board.wrong_guesses[::-1][:_LISTED_GUESSES]
    return [_("Tried already:"), *latest] if latest else []


def faces(up: Sequence[Face]) -> list[str]:
    return [f"{face.square}: {picture.face_in_words(face)}." for face in up]


def after_a_turn(board: DailyConflux) -> list[str]:
    if board.last == "match":
        return [
            _("A match, but no letters there") if _is_blank(board) else _("A match!"),
            *whole_board(board),
        ]
    said = _wrong(board) if board.last == "wrong" else _("No match.")
    return [f"{said} {_score(board)}", near_limit(board)]


def whole_board(board: DailyConflux) -> list[str]:
    guess = _("To guess, type S and Enter.") if board.may_guess else ""
    if not board.last:
        guess = situation(board, miss_shows=False)[1]
    return [*picture.board_in_words(board.letters), _score(board), near_limit(board), guess]


def ending(board: DailyConflux) -> list[str]:
    title = f"{_('Solved!')} {_score(board)}" if board.state == "solved" else _("Not solved")
    return [title, _outcome(board), _("The phrase: {phrase}.", phrase=board.phrase)]


def _is_blank(board: DailyConflux) -> bool:
    return not any(cells.strip() for cells in board.letters if cells)


def _about_take(board: DailyConflux) -> str:
    if any(face.card in ("take", "half") for face in board.faces):
        return _("TAKE costs nothing here. It matches its twin, or a wild card.")
    return ""


def _score(board: DailyConflux) -> str:
    return _("Your score is {score}.", score=board.score)


def _wrong(board: DailyConflux) -> str:
    return _('"{guess}" is not it.', guess=shorten(board.wrong_guesses[-1], 40, placeholder="..."))


def _outcome(board: DailyConflux) -> str:
    """How the score came about, or why there is none."""
    if board.state == "failed":
        no_picks, no_guesses = _("You have run out of picks."), _("You have run out of guesses.")
        return no_picks if board.guesses_left else no_guesses
    if not board.wrong_guesses:
        return _("{picks} picks and no wrong guess.", picks=board.picks)
    return ngettext(
        "{picks} picks, plus {cost} for {n} wrong guess.",
        "{picks} picks, plus {cost} for {n} wrong guesses.",
        len(board.wrong_guesses),
        picks=board.picks,
        cost=board.score - board.picks,
    )
