"""What a director can do at a terminal. Results and the set-up are changed in the browser."""

from tidehall.house.tournaments import directing
from tidehall.house.tournaments.tournament import PLAYERS
from tidehall.house.tournaments.views import TournamentView
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, KEY, Text
from tidehall.term.display.consoles import Keys


def keys(view: TournamentView) -> Keys:
    """N is the next step, if there is one to take, and D leads to the rest."""
    if not view.you.may_direct or view.status == "over":
        return {}
    step = {}
    if view.status == "open" and view.players in PLAYERS:
        step = {"N": _("Start now")}
    elif view.paused:
        step = {"N": _("Resume")}
    elif view.rounds and view.rounds[-1].over and view.round < view.last_round:
        step = {"N": _("Next round now")}
    return step | {"D": _("Direct it")}


async def take_next_step(call: Call, view: TournamentView) -> None:
    if view.paused:
        await call.act(directing.set_paused, view.id, paused=False)
    elif view.status == "open":
        question = ngettext("Start with {n} player?", "Start with {n} players?", view.players)
        if await call.console.confirm(question):
            await call.act(directing.start, view.id)
    elif await call.console.confirm(_("Pair round {round} now?", round=view.round + 1)):
        await call.act(directing.pair_next, view.id)


async def menu(call: Call, view: TournamentView) -> None:
    step, running = keys(view).get("N"), view.status == "running"
    choices = {"N": step} if step else {}
    if running and not view.paused:
        evening = view.occasion == "evening"
        choices["P"] = _("Pause it, with all its games") if evening else _("Pause its dates")
    if running and view.round < view.last_round:
        choices["F"] = _("Finish after this round")
    choices["C"] = _("Call the tournament off")
    lines: list[Text] = [[(key, KEY), (f"  {name}", BOLD)] for key, name in choices.items()]
    elsewhere = _(
        "Its page in the browser also corrects results, removes players and changes the set-up."
    )
    key = await call.console.page(
        view.name, [*lines, "", [(elsewhere, DIM)]], dict.fromkeys(choices, "")
    )
    if key == "n":
        await take_next_step(call, view)
    elif key == "p":
        await call.act(directing.set_paused, view.id, paused=True)
    elif key == "f" and await call.console.confirm(_("Make the present round the last?")):
        await call.act(directing.finish, view.id)
    elif key == "c" and await call.console.confirm(
        _("Call the tournament off?"), note=_("Its unfinished games end, and it has no winner.")
    ):
        await call.act(directing.cancel, view.id)
