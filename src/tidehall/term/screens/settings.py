"""The display's settings."""

from tidehall.i18n.catalogues import own_name
from tidehall.i18n.messages import CATALOGUES, _
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, KEY, Charset, Text

_NEXT_CHARSET: dict[Charset, Charset] = {"utf-8": "cp437", "cp437": "ascii", "ascii": "utf-8"}
_NEXT_MISS = {1: 2, 2: 3, 3: 5, 5: 1}
_NEXT_SOLVE = {10: 30, 30: 60, 60: 120, 120: 10}


async def display(call: Call) -> None:
    while True:
        now, chosen = call.terminal.display, call.preferences
        languages = CATALOGUES.languages
        entries = {
            "N": (_("Language"), own_name(call.catalogue.language)),
            "C": (_("Character set"), now.charset.upper()),
            "K": (_("Colour"), _("on") if now.colour else _("off")),
            "L": (_("Line by line"), _("on") if now.line_by_line else _("off")),
            "B": (_("Bell on your turn"), _("on") if now.bell else _("off")),
            "M": (_("Seconds that a missed pair shows"), chosen.miss_seconds),
            "S": (_("Seconds to press SOLVE in new games"), chosen.solve_seconds),
        }
        lines: list[Text] = [
            [(key, KEY), (f"  {name}: ", ""), (str(value), BOLD)]
            for key, (name, value) in entries.items()
        ]
        sample = _("If this is a small closed box, the character set is right:")
        lines += ["", [(sample, DIM)], "┌──┐", "└──┘"]
        key = await call.console.page(_("Display"), lines, dict.fromkeys(entries, ""))
        if key == "n":
            await call.change_preferences(
                language=languages[languages.index(call.catalogue.language) - 1]
            )
        elif key == "c":
            await call.change_display(charset=_NEXT_CHARSET[now.charset])
        elif key == "k":
            await call.change_display(colour=not now.colour)
        elif key == "l":
            await call.change_display(line_by_line=not now.line_by_line)
        elif key == "b":
            await call.change_display(bell=not now.bell)
            call.terminal.ring()
        elif key == "m":
            await call.change_preferences(miss_seconds=_NEXT_MISS[chosen.miss_seconds])
        elif key == "s":
            await call.change_preferences(solve_seconds=_NEXT_SOLVE[chosen.solve_seconds])
        else:
            return
