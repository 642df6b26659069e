"""As much telnet as a game needs: echo, character mode, the terminal's type and its size.

It asks for nothing else, BINARY least of all, since some BBS clients stop answering after that.
"""

from collections.abc import Callable

IAC, DONT, DO, WONT, WILL, SB, SE = 255, 254, 253, 252, 251, 250, 240
BINARY, ECHO, SGA, TTYPE, NAWS = 0, 1, 3, 24, 31

GREETING = bytes([IAC, WILL, ECHO, IAC, WILL, SGA, IAC, DO, TTYPE, IAC, DO, NAWS])

_OURS, _THEIRS = (ECHO, SGA), (TTYPE, NAWS)
_MAX_SUBNEGOTIATION = 128


class TelnetFilter:
    """Takes commands out of what a client sends. By default it answers none, as in a door."""

    def __init__(
        self,
        answer: Callable[[bytes], None] = lambda data: None,
        on_type: Callable[[str], None] = lambda name: None,
        on_size: Callable[[int, int], None] = lambda columns, rows: None,
    ) -> None:
        self._answer, self._on_type, self._on_size = answer, on_type, on_size
        self._command: int | None = None
        self._inside: bytearray | None = None
        self._answered: set[tuple[int, int]] = set()

    def feed(self, received: bytes) -> bytes:
        typed = bytearray()
        for byte in received:
            command, self._command = self._command, None
            if command in (DO, DONT, WILL, WONT):
                self._negotiate(command, byte)
            elif command == IAC and byte != IAC:
                self._handle_command(byte)
            elif command is None and byte == IAC:
                self._command = IAC
            elif self._inside is None:
                typed.append(byte)
            elif len(self._inside) < _MAX_SUBNEGOTIATION:
                self._inside.append(byte)
        return bytes(typed)

    def _handle_command(self, command: int) -> None:
        if command in (DO, DONT, WILL, WONT):
            self._command = command
        elif command == SB:
            self._inside = bytearray()
        elif command == SE and self._inside is not None:
            told, self._inside = self._inside, None
            if told[:2] == bytes([TTYPE, 0]):
                self._on_type(told[2:].decode("ascii", "ignore"))
            elif told[:1] == bytes([NAWS]) and len(told) == 5:
                self._on_size(int.from_bytes(told[1:3]), int.from_bytes(told[3:5]))

    def _negotiate(self, command: int | None, option: int) -> None:
        # Each request is answered once at most, so no client can draw us into a loop.
        if command is None or (command, option) in self._answered:
            return
        self._answered.add((command, option))
        if (command, option) == (WILL, TTYPE):
            self._answer(bytes([IAC, SB, TTYPE, 1, IAC, SE]))
        elif (command, option) == (WONT, TTYPE):
            self._on_type("")
        elif command == WILL and option not in _THEIRS:
            self._answer(bytes([IAC, DO if option in (SGA, BINARY) else DONT, option]))
        elif command == DO and option not in _OURS:
            self._answer(bytes([IAC, WILL if option == BINARY else WONT, option]))
