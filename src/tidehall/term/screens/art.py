"""Pictures, drawn in half blocks from a small pixel font."""

from functools import cache

from tidehall.term.display.cells import Charset, Span

# Each letter is six rows of pixels, a row being a group of characters.
_FONT = {
    "A": ".###. ##.## ##.## ##### ##.## ##.##",
    "B": "####. ##.## ####. ##.## ##.## ####.",
    "C": ".#### ##... ##... ##... ##... .####",
    "D": "####. ##.## ##.## ##.## ##.## ####.",
    "E": "##### ##... ####. ##... ##... #####",
    "F": "##### ##... ####. ##... ##... ##...",
    "H": "##.## ##.## ##### ##.## ##.## ##.##",
    "I": "#### .##. .##. .##. .##. ####",
    "L": "##... ##... ##... ##... ##... #####",
    "N": "##..## ###.## ###### ##.### ##..## ##..##",
    "O": ".###. ##.## ##.## ##.## ##.## .###.",
    "P": "####. ##.## ##.## ####. ##... ##...",
    "R": "####. ##.## ##.## ####. ##.## ##.##",
    "S": ".#### ##... .###. ...## ...## ####.",
    "T": "###### ..##.. ..##.. ..##.. ..##.. ..##..",
    "U": "##.## ##.## ##.## ##.## ##.## .###.",
    "V": "##.## ##.## ##.## ##.## .###. ..#..",
    "W": "##...## ##...## ##.#.## ####### ###.### ##...##",
    "X": "##..## ##..## .####. .####. ##..## ##..##",
    "!": "## ## ## ## .. ##",
    "-": "... ... ### ... ... ...",
    " ": ". . . . . .",
}
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}

Picture = list[list[Span]]

_SEA_COLOURS, _GOLD_COLOURS = ("1;37", "1;36", "36"), ("1;33", "1;33", "33")
_BUCKET: Picture = [
    [("▄┌────┐▄", "37")],
    [("█", "37"), ("▄▄▄▄▄▄", "1;36"), ("█", "37")],
    [(" █", "37"), ("████", "36"), ("█ ", "37")],
]
_PANEL: Picture = [
    [("╔══════╗", "33")],
    [("║", "33"), (" $900 ", "1;33"), ("║", "33")],
    [("╚══════╝", "33")],
]


def _lettering(word: str, styles: tuple[str, str, str], charset: Charset) -> Picture:
    pixels = [".".join(_FONT[letter].split()[y] for letter in word) for y in range(6)]
    if charset == "ascii":
        rows = ("=" * len(pixels[0]), "   ".join(word).center(len(pixels[0])), "=" * len(pixels[0]))
        return [[span] for span in zip(rows, styles, strict=True)]
    pairs = zip(pixels[::2], pixels[1::2], styles, strict=True)
    return [
        [("".join(_HALVES[a + b] for a, b in zip(top, bottom, strict=True)), style)]
        for top, bottom, style in pairs
    ]


def _beside(left: Picture, middle: Picture, right: Picture) -> Picture:
    return [
        [*a, ("   ", ""), *b, ("   ", ""), *c] for a, b, c in zip(left, middle, right, strict=True)
    ]


def title(charset: Charset) -> Picture:
    return [[], *name(charset), [], *sea(charset)]


@cache
def name(charset: Charset) -> Picture:
    return _beside(_BUCKET, _lettering("TIDEHALL", _SEA_COLOURS, charset), _PANEL)


@cache
def flut(charset: Charset) -> Picture:
    return _lettering("FLUT!", _SEA_COLOURS, charset)


@cache
def conflux(charset: Charset) -> Picture:
    return _lettering("CONFLUX", _GOLD_COLOURS, charset)


@cache
def squares(charset: Charset) -> Picture:
    """A row of CONFLUX's board, with a pair turned up and a square open."""
    covered, face, opened = "1;37;44", "30;42", "30;47"
    row = [("1", covered), ("$900", face), ("C    O", opened), ("$900", face), ("5", covered)]
    return [
        [
            span
            for text, style in row
            for span in ((" ", ""), (f"{text * middle:^10}", style), (" ", ""))
        ]
        for middle in (False, True, False)
    ]


def sea(charset: Charset) -> Picture:
    if charset == "ascii":
        return [[("_.-~-._ " * 9, "1;34")], [("  ~   ~ " * 9, "34")]]
    return [[("  ▄▄▄   " * 9, "1;34")], [("▀▀░░░▀▀▀" * 9, "34")]]


@cache
def over_the_sea(word: str, charset: Charset) -> Picture:
    return [*_beside(_BUCKET, _lettering(word, _SEA_COLOURS, charset), _BUCKET), *sea(charset)]


@cache
def top_ten(charset: Charset) -> Picture:
    return [
        *_beside(_PANEL, _lettering("TOP TEN", _GOLD_COLOURS, charset), _PANEL),
        [("░▒▓" + "█" * 69 + "▓▒░", "32")],
    ]


@cache
def news(charset: Charset) -> Picture:
    columns: Picture = [[("═══ ═══", "37")], [("▒▒▒ ───", "37")], [("─── ───", "37")]]
    word = _lettering("FLUT NEWS", ("1;37", "1;37", "37"), charset)
    return [[], *_beside(columns, word, columns), [("═" * 75, "37")]]


@cache
def hall(charset: Charset) -> Picture:
    word = _lettering("HALL OF FLUT", _GOLD_COLOURS, charset)
    stars = [("   *   ·" * 8 + "   *   ", "1;37")]
    return [stars, *word, [("░▒▓" + "█" * 69 + "▓▒░", "31")]]
