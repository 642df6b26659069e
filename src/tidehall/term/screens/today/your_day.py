"""The page of a day's results, and the ways to its puzzles from there and from the first screen."""

from dataclasses import replace
from datetime import date
from functools import partial

from tidehall.errors import Refusal
from tidehall.house.today import results, summary
from tidehall.house.today.summary import Today
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.consoles import Keys
from tidehall.term.screens.today import day_picture, menu, words
from tidehall.term.screens.today.days_conflux import DaysConfluxScreen
from tidehall.term.screens.today.days_problem import DaysProblemScreen
from tidehall.term.screens.today.practice import PracticeScreen
from tidehall.term.screens.today.puzzle_screen import BACK, PuzzleScreen

_FRESH_SECONDS = 15


async def enter(call: Call, key: str) -> None:
    """A key of the first screen."""
    if key == "4":
        await show(call)
    elif day := await _play(call, key, await menu.read(call)):
        await show(call, day)


async def show(call: Call, day: date | None = None) -> None:
    """By default today. It stays with its day at midnight, so that the line can still be copied."""
    console, told = call.console, False
    while True:
        today = await call.house.read(summary.of_day, call.who, call.catalogue, day, call.house_url)
        house = await call.house.read(results.of_day, call.who, today.date)
        house = replace(house, flut=words.counting_the_caller(call, house.flut, today.flut.state))
        call.engine_missing = not today.flut.available
        day, keys = today.date, _keys(call, today)
        console.show(partial(day_picture.paint, call, today, house, keys))
        if call.line_by_line and not told:
            for line in day_picture.sentences(call, today, house):
                console.say(line)
            if today.share:
                await console.show_to_copy(today.share)
            console.say(words.key_sentence(keys))
        command = await console.command(None if call.line_by_line else _FRESH_SECONDS)
        told = command in (None, "c")
        if command in BACK:
            return
        if command == "c" and today.share:
            await console.show_to_copy(today.share)
        elif command == "n":
            day = None
        elif command in ("1", "2", "3", "y"):
            with call.showing_refusals():
                day = await _play(call, command, today)


def _keys(call: Call, today: Today) -> Keys:
    keys = {"C": _("Copy to share")} if today.share else {}
    if words.is_past(call, today.date):
        return keys | {"N": _("Today’s puzzles"), "Q": _("back")}
    if today.unfinished:
        keys["Y"] = _("Finish yesterday’s")
    return keys | {"3": _("Practice"), "Q": _("back")}


async def _play(call: Call, key: str, today: Today) -> date | None:
    """Gives the day whose results the caller asks for."""
    screen = _screen_for(call, key, today)
    try:
        return await screen.run() if screen else None
    except Refusal as refusal:
        if refusal.code != "no_engine":
            raise
    call.engine_missing = True
    call.console.say(
        _(
            "Flut!’s problems need the engine, which cannot run on this house’s computer. "
            "The CONFLUX puzzle works without it."
        )
    )
    return None


def _screen_for(call: Call, key: str, today: Today) -> PuzzleScreen | None:
    """A puzzle that was not begun on its day makes way for the present day's."""
    if key == "1":
        return DaysProblemScreen(call, None if today.flut.state == "new" else today.date)
    if key == "2":
        return DaysConfluxScreen(call, None if today.conflux.state == "new" else today.date)
    if key == "3":
        return PracticeScreen(call)
    if not today.unfinished:
        return None
    first = today.unfinished[0]
    return (DaysProblemScreen if first.game == "flut" else DaysConfluxScreen)(call, first.date)
