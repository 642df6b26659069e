"""Reading and writing on the walls."""

from tidehall.house import walls
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, PLAIN, Text

_POSTS_SHOWN = 50


async def show(call: Call, game_id: str | None) -> None:
    """A game's wall, from which the global one is a key away."""
    shown = game_id
    while True:
        posts = await call.house.read(walls.read, shown, 0, _POSTS_SHOWN)
        lines: list[Text] = [
            [
                (call.local_time(post.at).strftime(_("%m-%d %H:%M")) + " ", DIM),
                (f"{post.name}: ", BOLD),
                (post.text, PLAIN),
            ]
            for post in posts
        ]
        keys = {"W": _("Write")}
        if game_id:
            keys["G"] = _("Global wall") if shown else _("Game's wall")
        title = _("This game's wall") if shown else _("Global wall")
        key = await call.console.page(title, lines or [_("Nothing is written here yet.")], keys)
        if not key:
            return
        if key == "g":
            shown = None if shown else game_id
        elif text := await call.console.ask(_("Your post"), limit=walls.MAX_LENGTH):
            with call.showing_refusals():
                await call.act(walls.write, shown, text)
