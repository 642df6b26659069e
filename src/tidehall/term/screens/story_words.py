"""A game's story in the News, in the same words as the browser's flut/stories.js."""

from tidehall.house.flut.news.stories import Story
from tidehall.house.flut.news.story_facts import Fact
from tidehall.i18n.messages import _, ngettext

_FACTS_TOLD = 2


def headline(story: Story) -> str:
    """It always names the winners."""
    winner = ", ".join(story.players[seat] for seat in story.winners)
    plain = ngettext("{names} wins", "{names} share the win", len(story.winners), names=winner)
    if story.headline is None:
        others = [name for seat, name in enumerate(story.players) if seat not in story.winners]
        duel = len(others) == len(story.winners) == 1
        return _("{winner} beats {name}", winner=winner, name=others[0]) if duel else plain
    seat = story.facts[0].seat
    who = {"winner": winner, "name": story.players[seat]}
    return {
        "shared": plain,
        "hall": _("{winner} wins a place in the Hall of Flut", **who),
        "streak_ended": _("{winner} ends {name}’s winning streak", **who),
        "timeout": _("{winner} wins as {name} runs out of time", **who),
        "resignation": _("{winner} wins as {name} resigns", **who),
        "comeback": _("{winner} comes from behind to win", **who),
        "streak": _("{winner} keeps on winning", **who),
        "close": _("{winner} wins by a single bucket", **who),
        "flood": _("{winner} rides a great flood to victory", **who)
        if seat in story.winners
        else _("{winner} wins despite {name}’s great flood", **who),
        "shutout": _("{winner} wins with a clean sweep", **who),
        "lead_changes": _("{winner} wins a tug of war", **who),
        "late_lead": _("{winner} wins with a late surge", **who),
        "led_throughout": _("{winner} leads all the way to the win", **who),
    }[story.headline]


def sentences(story: Story) -> str:
    return " ".join(_sentence(fact, story.players[fact.seat]) for fact in story.facts[:_FACTS_TOLD])


def _sentence(fact: Fact, name: str) -> str:
    said = {"name": name, "count": fact.count, "move": fact.move}
    return {
        "shared": _("It ended level, at {count} each.", **said),
        "hall": _("{name} enters the Hall of Flut, and the Rankings start again.", **said),
        "streak_ended": _("{name} had won {count} games in a row.", **said),
        "timeout": _("The clock ended it for {name} at move {move}.", **said),
        "resignation": _("{name} gave up at move {move}.", **said),
        "comeback": _("After move {move}, {name} was still {count} full buckets behind.", **said),
        "streak": _("{name} has now won {count} games in a row.", **said),
        "close": _("{name} finished on {count} full buckets, just one ahead.", **said),
        "flood": _("The biggest flood was {name}’s: {count} full buckets in move {move}.", **said),
        "shutout": _("{name} had {count} full buckets, and nobody else had any.", **said),
        "lead_changes": _("The lead changed hands {count} times.", **said),
        "late_lead": _("Only in move {move} did {name} take the lead for good.", **said),
        "led_throughout": _(
            "{name} had the first full bucket, in move {move}, and was never caught.", **said
        ),
    }[fact.kind]
