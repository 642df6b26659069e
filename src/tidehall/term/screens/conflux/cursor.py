"""Choosing a square, by the arrows or by its number."""

from tidehall.conflux.deal import SIDE, SQUARES
from tidehall.term.call import Call
from tidehall.term.display.keys import ARROWS, BACKSPACE, ENTER


class Cursor:
    def __init__(self, call: Call) -> None:
        self.square = 13
        self.digits = ""
        """Typed, and waiting for Enter."""
        self._call = call

    def moves(self, command: str) -> bool:
        """Follow an arrow or a number's keys. False if the command is neither."""
        if command in ARROWS:
            (y, x), (right, down) = divmod(self.square - 1, SIDE), ARROWS[command]
            self.square, self.digits = (y + down) % SIDE * SIDE + (x + right) % SIDE + 1, ""
            return True
        if command == BACKSPACE or (command.isdecimal() and not self._call.line_by_line):
            digits = self.digits
            self.digits = digits[:-1] if command == BACKSPACE else (digits + command)[-2:]
            if self.digits and int(self.digits) in SQUARES:
                self.square = int(self.digits)
            return True
        return False

    def pick(self, command: str) -> int | None:
        """The square that any other command picks, if it does. It drops the digits."""
        digits, self.digits = self.digits, ""
        if self._call.line_by_line:
            return int(command) if command.isdecimal() else None
        return int(digits or self.square) if command in (ENTER, " ") else None
