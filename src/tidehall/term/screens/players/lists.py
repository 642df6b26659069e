"""The ways to a player: who is here, the ratings, a search, and those who sit in a game."""

from collections.abc import Sequence
from functools import partial

from tidehall.house.accounts import names
from tidehall.house.club import who_is_here
from tidehall.house.players import finding, ratings
from tidehall.house.players.of_a_game import GameRatings
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, GOLD, KEY, PLAIN, Text
from tidehall.term.screens import terms
from tidehall.term.screens.players import numbered, page, record
from tidehall.term.screens.players.numbered import Row

_RATING_KEYS = {"f": "flut", "c": "conflux"}


async def players(call: Call) -> None:
    while True:
        hidden = await call.house.read(who_is_here.is_hidden, call.account)
        entries = {
            "F": _("Ratings in {game}", game="Flut!"),
            "C": _("Ratings in {game}", game="CONFLUX"),
            "S": _("Search for a player"),
            "M": _("My page"),
            "H": _("Show me: I am hidden from this list")
            if hidden
            else _("Hide me from this list"),
        }
        menu: list[Text] = [[(key, KEY), (f"  {name}", BOLD)] for key, name in entries.items()]
        key = await numbered.show(
            call,
            _("Players"),
            [*menu, "", [(_("Here now. A number opens the player's page."), DIM)]],
            partial(_here, call),
            _("Nobody is here just now."),
            dict.fromkeys(entries, ""),
        )
        if not key:
            return
        with call.showing_refusals():
            if key in _RATING_KEYS:
                await best_rated(call, _RATING_KEYS[key])
            elif key == "s":
                await _search(call)
            elif key == "m":
                await page.show(call, call.account.name)
            else:
                await call.act(who_is_here.set_hidden, not hidden)


async def best_rated(call: Call, game: str) -> None:
    while True:
        heading = f"{_('Rank'):>5}{_('Rating'):>8}{_('Games'):>8}{'':6}{_('Name')}"
        explained = _("A number in brackets opens the player's page. ? is a provisional rating.")
        others = {
            key.upper(): record.TITLES[each] for key, each in _RATING_KEYS.items() if each != game
        }
        key = await numbered.show(
            call,
            _("Ratings in {game}", game=record.TITLES[game]),
            [] if call.line_by_line else [explained, "", [(heading, DIM)]],
            partial(_rated, call, game),
            _("Nobody has played a rated game yet."),
            others | {"S": _("Search")},
        )
        if not key:
            return
        game = _RATING_KEYS.get(key, game)
        if key == "s":
            with call.showing_refusals():
                await _search(call)


async def in_game(call: Call, seated: GameRatings) -> None:
    rows = [Row(seat.name, remark=terms.of_seat(seat)) for seat in seated.players if seat.name]

    async def read(offset: int, limit: int) -> Sequence[Row]:
        return rows[offset : offset + limit]

    above: list[Text] = [[(_("A number opens the player's page."), DIM)]]
    await numbered.show(call, _("Players"), above, read, _("There are none just now."), {})


async def _search(call: Call) -> None:
    typed = await call.console.ask(_("A name, or a part of it"), limit=names.MAX_LENGTH)
    if not (typed and typed.strip()):
        return

    async def read(offset: int, limit: int) -> Sequence[Row]:
        found = await call.house.read(finding.search, typed, offset + limit)
        return [Row(each.name, remark=_("bot") if each.bot else "") for each in found[offset:]]

    nobody, first = _("Nobody here has such a name."), await read(0, 2)
    if not first:
        call.console.say(nobody)
    elif len(first) == 1:
        await page.show(call, first[0].name)
    else:
        above: list[Text] = [[(_("A number opens the player's page."), DIM)]]
        await numbered.show(call, f"{_('Search')}: {typed}", above, read, nobody, {})


async def _here(call: Call, offset: int, limit: int) -> list[Row]:
    here = await call.house.read(who_is_here.read, call.account, offset, limit)
    return [Row(each.name, remark=_("playing") if each.playing else "") for each in here.players]


async def _rated(call: Call, game: str, offset: int, limit: int) -> list[Row]:
    rows = []
    for each in await call.house.read(ratings.best_first, game, offset, limit):
        if call.line_by_line:
            said = (
                _("Rank {rank}", rank=each.rank),
                terms.spoken_rating(each.rating, each.provisional),
                ngettext("{n} rated game", "{n} rated games", each.games),
                *([_("Plays for {board}", board=each.board)] if each.board else []),
            )
            rows.append(Row(each.name, remark=f"{'; '.join(said)}."))
        else:
            columns = [
                (f"{each.rank:4}.", DIM),
                (f"{each.rating:8}{'?' if each.provisional else ' '}", GOLD),
                (f"{each.games:7} ", PLAIN),
            ]
            rows.append(Row(each.name, columns, board=each.board))
    return rows
