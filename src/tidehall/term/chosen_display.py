"""What a caller has chosen under Display, on top of what the transport has guessed."""

from dataclasses import replace
from typing import Any, cast

from tidehall.house.accounts.credentials import Credential
from tidehall.house.accounts.preferences import Preferences
from tidehall.term.display.cells import Charset
from tidehall.term.display.displays import Display

_TERMINALS_REMEMBERED = 20
_LONGEST_TYPE = 40


class ChosenDisplay:
    def __init__(self, guessed: Display) -> None:
        self._guessed = guessed
        self.unsaved: dict[str, Any] = {}
        """The fields of `Display` that were chosen and are not yet the account's."""

    def remembered(self, stored: Preferences, credential: Credential) -> Display:
        """An old choice only takes colour or pictures away, so a plain terminal stays plain."""
        guessed = self._guessed
        charset = stored.charsets.get(self._way_in(credential), guessed.charset)
        display = replace(
            guessed,
            charset=guessed.charset if guessed.charset_given else cast("Charset", charset),
            colour=guessed.colour and stored.colour,
            line_by_line=guessed.line_by_line or stored.line_by_line,
            bell=stored.bell,
        )
        return replace(display, **self.unsaved)

    def to_save(self, stored: Preferences, credential: Credential) -> dict[str, Any]:
        """The unsaved choices, as changes of the preferences."""
        changes, self.unsaved = self.unsaved, {}
        if charset := changes.pop("charset", None):
            way_in = self._way_in(credential)
            others = [each for each in stored.charsets.items() if each[0] != way_in]
            changes["charsets"] = dict([*others, (way_in, charset)][-_TERMINALS_REMEMBERED:])
        return changes

    def _way_in(self, credential: Credential) -> str:
        """The right character set for one terminal or one BBS would garble another."""
        guessed, caller = self._guessed, credential.caller_id
        board = f"caller {caller}" if caller else ""
        return " ".join(
            filter(None, (guessed.charset, guessed.terminal_type[:_LONGEST_TYPE], board))
        )
