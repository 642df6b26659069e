"""What a terminal can show, and guessing that from its type."""

from dataclasses import dataclass, field

from tidehall.term.display.cells import Charset

_UTF_8_TERMINALS = (
    *("xterm", "linux", "screen", "tmux", "rxvt", "putty", "alacritty", "foot", "st-", "wezterm"),
    *("konsole", "vte", "gnome", "kitty", "ghostty", "iterm", "mintty", "contour", "rio", "nsterm"),
    *("ms-terminal", "vscode", "terminator", "terminology", "mlterm", "hterm", "eterm", "teken"),
)
_WITHOUT_ANSI = ("", "dumb", "unknown", "network", "tty")


@dataclass(frozen=True)
class Display:
    charset: Charset = "utf-8"
    colour: bool = True
    line_by_line: bool = False
    bell: bool = True
    terminal_type: str = field(default="", compare=False)
    """What the terminal calls itself, if the transport is told."""
    charset_given: bool = field(default=False, compare=False)
    """Whether the caller has named the character set for this call, whatever is remembered."""

    @classmethod
    def guessed(cls, terminal_type: str) -> "Display":
        kind = terminal_type.lower()
        if kind in _WITHOUT_ANSI:
            return cls("ascii", colour=False, line_by_line=True)
        return cls("utf-8" if kind.startswith(_UTF_8_TERMINALS) else "cp437", terminal_type=kind)

    @property
    def may_bracket_pastes(self) -> bool:
        """An old client may print a code that it does not know. A door cannot tell, and asks."""
        kind = self.terminal_type
        return not kind or kind.startswith((*_UTF_8_TERMINALS, "syncterm"))
