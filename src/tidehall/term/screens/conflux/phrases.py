"""Choosing the phrases of new games of CONFLUX."""

from collections.abc import Sequence

from tidehall.house.conflux import packs
from tidehall.house.conflux.packs import Category, Pack
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.conflux.views import ConfluxView
from tidehall.i18n.catalogues import own_name
from tidehall.i18n.messages import _
from tidehall.phrases import built_in
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, KEY, PLAIN, Text
from tidehall.term.screens import feed

# So many have a digit for their key. Further ones are asked for by number.
_KEYED = 9


async def chosen(call: Call) -> PhraseChoice:
    return _choice(call, await call.house.read(packs.of_account, call.account))[0]


def built_in_choice(call: Call) -> PhraseChoice:
    return _choice(call, ())[0]


async def choose(call: Call) -> None:
    while True:
        own = await call.house.read(packs.of_account, call.account)
        now, there = _choice(call, own)
        numbers = range(1, len(there) + 1)
        keys = {str(number): "" for number in numbers[:_KEYED]}
        keys |= {"A": "", "P": _("Other phrases")}
        keys |= {"N": _("Number")} if len(there) > _KEYED else {}
        key = await call.console.page(_("Phrases"), _listing(now, there), keys)
        if not key:
            return
        if key == "p":
            sources = [
                *((each, None) for each in built_in.LANGUAGES),
                *((p.language, p.id) for p in own),
            ]
            language, pack = sources[(sources.index((now.language, now.pack)) + 1) % len(sources)]
            await call.change_preferences(phrase_language=language, pack=pack, categories=())
        elif key == "a":
            await call.change_preferences(categories=())
        else:
            number = await call.console.number(_("Number"), numbers) if key == "n" else int(key)
            if number:
                await call.change_preferences(
                    categories=sorted({*now.categories} ^ {there[number - 1].name})
                )


def _listing(now: PhraseChoice, there: Sequence[Category]) -> list[Text]:
    def row(key: object, ticked: bool, name: str, count: int) -> Text:
        return [
            (f"{key:>3}", KEY),
            (f"  [{'x' if ticked else ' '}] {name} ", PLAIN),
            (f"({count})", DIM),
        ]

    names = {"": _("No category")} if now.pack else category_names()
    return [
        [(_("Phrases: {choice}", choice=now.pack_name or own_name(now.language)), BOLD)],
        "",
        row("A", not now.categories, _("All"), sum(each.count for each in there)),
        *(
            row(number, each.name in now.categories, names.get(each.name, each.name), each.count)
            for number, each in enumerate(there, 1)
        ),
        "",
        [(_("Packs of your own are made in the browser, or with tidehall puzzles."), DIM)],
    ]


def in_words(view: ConfluxView) -> str:
    if view.pack is None:
        return _("Phrases: {choice}", choice=own_name(view.language))
    if view.pack.by is None:
        return _("Phrases: {choice}", choice=view.pack.name)
    return _("{name} wrote the phrases.", name=feed.name_of(view, view.pack.by))


def _choice(call: Call, own: Sequence[Pack]) -> tuple[PhraseChoice, Sequence[Category]]:
    """What is left of the caller's choice, whose pack may have changed, and its categories."""
    wanted = call.preferences
    pack = next((each for each in own if each.id == wanted.pack), None)
    language = wanted.phrase_language or built_in.nearest_language(call.catalogue.language)
    there = pack.categories if pack else packs.built_in_categories(language)
    kept = tuple(each.name for each in there if each.name in wanted.categories)
    if pack:
        return PhraseChoice(pack.language, kept, pack.id, pack.name), there
    return PhraseChoice(language, kept), there


def category_names() -> dict[str, str]:
    return {
        "proverbs": _("Proverbs"),
        "idioms": _("Idioms"),
        "things": _("Things"),
        "places": _("Places"),
        "food": _("Food"),
        "children": _("For children"),
    }
