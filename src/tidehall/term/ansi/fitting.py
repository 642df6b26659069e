"""Fitting a picture to what a caller's terminal can show."""

from itertools import groupby

from tidehall.term.ansi.grid import COLUMNS, Art, Spot
from tidehall.term.display import cells
from tidehall.term.display.cells import BOLD, MARKED, PLAIN, Charset, Span
from tidehall.term.display.displays import Display

_BRIGHT = 8
_OPPOSITES = dict(zip(" █▀▄▌▐░▒▓", "█ ▄▀▐▌▓▒░", strict=True))
_LIGHT_PAPERS = (2, 3, 6, 7)
# What CP437 lacks, or has only among the control codes, on which terminals and boards act.
_STAND_INS = {
    **dict(zip("╭╮╰╯┏┓┗┛━┃►◄▲▼↑↓▬‼•↕↨↔∟", "┌┐└┘┌┐└┘─│><^v^v■!·││─└", strict=True)),
    **dict.fromkeys("☺☻♥♦♣♠♂♫☼★¶§", "*"),
    **dict.fromkeys(map(chr, range(0x2580, 0x25A0)), "▒"),
}


def fitted(art: Art, display: Display) -> list[list[Span]]:
    """Rows of 79 cells, in the few colours that every client has."""
    styled = _in_colour if display.colour else _in_black_and_white
    rows = ([styled(_in_charset(spot, display.charset)) for spot in row] for row in _narrowed(art))
    return [
        [(cells.characters(run), style) for style, run in groupby(row, key=lambda cell: cell[1])]
        for row in rows
    ]


def _narrowed(art: Art) -> Art:
    """Column 80 makes BBS clients scroll. Leaving out one that repeats its neighbour saves it."""
    if all(row[-1].blank for row in art):
        return [row[:-1] for row in art]
    column = min(range(COLUMNS - 1, 0, -1), key=lambda x: sum(_loss(row, x) for row in art))
    gaps = (_nearest_gap(row, column) if _is_text(row[column]) else column for row in art)
    return [row[:x] + row[x + 1 :] for row, x in zip(art, gaps, strict=True)]


def _is_text(spot: Spot) -> bool:
    return spot.character.isalnum() or not spot.character


def _loss(row: list[Spot], x: int) -> int:
    spot, before = row[x], row[x - 1]
    if spot.blank and before.blank:
        return 0
    return 3 if _is_text(spot) or _is_text(before) else 2 * (spot != before)


def _nearest_gap(row: list[Spot], column: int) -> int:
    """One in a run of spaces if there is any, so that no words run together."""
    spaces = [x for x in range(1, COLUMNS) if row[x].character == " "] or [COLUMNS - 1]
    return min(spaces, key=lambda x: (row[x - 1].character != " ", abs(x - column)))


def _in_charset(spot: Spot, charset: Charset) -> Spot:
    """Always one cell for one, so that nothing shifts."""
    if charset == "utf-8" or (spot.character and spot.character.encode("cp437", "ignore")):
        return spot
    folded = cells.cells(_STAND_INS.get(spot.character, spot.character), PLAIN, charset)
    return spot._replace(character=folded[0][0] if folded else " ")


def _in_colour(spot: Spot) -> Span:
    """Clients disagree on bright backgrounds, so those are drawn with the opposite block."""
    character, ink, paper = spot
    if paper & _BRIGHT and character in _OPPOSITES and character != "█":
        if ink == paper:
            character = "█"
        else:
            character, ink, paper = _OPPOSITES[character], paper, ink
    return character, f"{'1;' * (ink >= _BRIGHT)}3{ink % _BRIGHT};4{paper % _BRIGHT}"


def _in_black_and_white(spot: Spot) -> Span:
    """A dark background is left out, so that what is drawn on it stays readable."""
    character, ink, paper = spot
    light = paper % _BRIGHT in _LIGHT_PAPERS or paper > _BRIGHT
    if ink == paper and character:
        character = " "
    if light and character in _OPPOSITES and ink:
        return "█" if ink > _BRIGHT and character != " " else "▒", PLAIN
    if light:
        return character, MARKED
    if not ink and character in _OPPOSITES:
        # Black on a dark colour: the colour is what shows.
        return _OPPOSITES[character] if character != " " else " ", PLAIN
    return character, BOLD if ink > _BRIGHT else PLAIN
