"""The line to share: plain sentences that read well aloud and give nothing of a puzzle away."""

from collections.abc import Iterator, Sequence
from datetime import date

from tidehall.house.today.tries import Try
from tidehall.i18n.catalogues import Catalogue


def line(
    words: Catalogue,
    day: date,
    of_the_day: Sequence[Try],
    grade: int,
    streak: int,
    house_url: str | None,
) -> str | None:
    """None until one of the day's tries is finished. A private house has no address to give."""
    finished = {each.kind: each for each in of_the_day if each.finished}
    if not finished:
        return None
    sentences = [words.gettext("Tidehall’s puzzles of {date}.").format(date=_in_words(words, day))]
    if "flut" in finished:
        sentences.append(_flut_result(words, finished["flut"]).format(grade=grade))
    if "conflux" in finished:
        sentences.append(_conflux_result(words, finished["conflux"]))
    sentences += _streak_and_address(words, streak, house_url)
    return " ".join(sentences)


def _flut_result(words: Catalogue, finished: Try) -> str:
    if finished.state == "solved":
        return words.gettext("I solved the Flut! puzzle, level {grade} of 5.")
    return words.gettext("The Flut! puzzle, level {grade} of 5, beat me.")


def _conflux_result(words: Catalogue, finished: Try) -> str:
    if finished.score is None:
        return words.gettext("The CONFLUX board beat me.")
    solved = words.gettext("I solved CONFLUX with a score of {score} (lower is better).")
    return solved.format(score=finished.score)


def _streak_and_address(words: Catalogue, streak: int, house_url: str | None) -> Iterator[str]:
    if streak > 1:
        days = words.ngettext("My streak is {n} day.", "My streak is {n} days.", streak)
        yield days.format(n=streak)
    if house_url:
        # No full stop, which a messenger would take into the link.
        yield words.gettext("Play at {address}").format(address=f"{house_url}/today")


def _in_words(words: Catalogue, day: date) -> str:
    # Babel is slow to import.
    from babel.dates import format_date

    return format_date(day, words.gettext("d MMMM y"), locale=words.language)
