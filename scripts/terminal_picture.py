"""An emulated terminal's screen as a page, to take a picture of."""

from html import escape

# The VGA palette, normal and bright.
COLOURS = {
    "black": ("#000", "#555"),
    "red": ("#a00", "#f55"),
    "green": ("#0a0", "#5f5"),
    "brown": ("#c80", "#ff5"),
    "blue": ("#23b", "#55f"),
    "magenta": ("#a0a", "#f5f"),
    "cyan": ("#0aa", "#5ff"),
    "white": ("#aaa", "#fff"),
}


def page(emulator):
    def drawn(cell):
        ink = COLOURS.get(cell.fg, COLOURS["white"])[cell.bold]
        paper = COLOURS.get(cell.bg, COLOURS["black"])[0]
        if cell.reverse:
            ink, paper = paper, ink
        return f'<span style="color: {ink}; background: {paper}">{escape(cell.data)}</span>'

    cells = "".join(drawn(emulator.cell(x, y)) for y in range(24) for x in range(80))
    grid = "display: grid; grid-template: repeat(24, 19px) / repeat(80, 10px); width: max-content"
    look = "padding: 10px; background: #000; font: 16.6px/19px 'DejaVu Sans Mono', monospace"
    return f'<main style="{grid}; {look}; white-space: pre">{cells}</main>'
