"""What people type out of habit after a one-letter answer: the rest of its word, and Enter."""

from collections.abc import Iterable

from tidehall.term.display.keys import ENTER, LineOnly

# People answer in either language, whichever they are asked in.
_YES_AND_NO = ("yes", "yeah", "yep", "yup", "no", "nope", "nah", "ja", "jawohl", "nein", "nee")


class RestOfAnswer:
    def __init__(self, letter: str, words: Iterable[str], answers: str = "") -> None:
        """`words` may be spelt out. After a wrong letter, `answers` are the right ones."""
        self.over = False
        self._letter, self._held = letter, list[str]()
        self._words = [*_YES_AND_NO, *words]
        self._answers = answers

    def filter(self, key: str) -> list[str]:
        """The keys that are left of this one, and of those held back before it."""
        spelt = "".join([self._letter, *self._held, key]).lower()
        if len(key) == 1 and self._goes_on(spelt):
            self._held.append(key)
            return []
        self.over = True
        if key == ENTER:
            return []
        # After N, the "o" of "one small step" was no habit.
        return [*map(LineOnly, [] if self._answers else self._held), key]

    def _goes_on(self, spelt: str) -> bool:
        if self._answers:
            # One slip can be put right at once, but the y of "okay" or "maybe" is no answer.
            return bool(self._held) or spelt[-1] not in self._answers
        return any(word.startswith(spelt) for word in self._words)
