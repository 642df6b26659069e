"""Whoever is in the scores as Player 1, or the like, can take a name."""

from tidehall.house import renaming
from tidehall.house.accounts import names
from tidehall.house.ids import SeatNumber
from tidehall.house.kinds import View
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens import feed

KEY = "e"


async def ask(call: Call, view: View, game: feed.Feed) -> None:
    seat = SeatNumber(view.unnamed[0])
    question = _("{player}'s name", player=feed.name_of(view, seat))
    typed = await call.console.ask(question, limit=names.MAX_LENGTH)
    if typed and typed.strip():
        await game.change(renaming.rename_players, {seat: typed})
