"""The questions that make a tournament, for a board whose callers have no browser."""

from tidehall.flut.game import Pace
from tidehall.house.tournaments import setting_up
from tidehall.house.tournaments.setting_up import Wanted, WantedGames
from tidehall.house.tournaments.tournament import Setup
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens.conflux import setup as conflux_setup
from tidehall.term.screens.flut import setup as flut_setup


async def new(call: Call) -> str | None:
    """Gives its id. All that is not asked is as the house suggests."""
    ask = call.console
    name = await ask.ask(_("The tournament's name"), limit=setting_up.MAX_NAME_LENGTH)
    if not (name and name.strip() and (games := await _ask_games(call))):
        return None
    wanted: Wanted = {}
    if games.seats == 2:
        if not (system := await ask.letter(_("Format (s=Swiss, l=league)"), "sl")):
            return None
        wanted["format"] = "swiss" if system == "s" else "league"
    occasion: str | None = "s"
    if games.options.pace == "live":
        occasion = await ask.letter(_("Length (e=an evening, s=a season)"), "es")
    if occasion == "s":
        days = await ask.number(_("Days for a round"), setting_up.ROUND_DAYS, Setup.round_days)
        if not days:
            return None
        wanted["round_days"] = days
    return (await call.act(setting_up.create, name, games, wanted)).id if occasion else None


async def _ask_games(call: Call) -> WantedGames | None:
    key = await call.console.letter(_("Game (l=live Flut!, d=daily Flut!, c=CONFLUX)"), "ldc")
    if key == "c":
        return WantedGames(conflux_setup.for_strangers(call))
    if not key:
        return None
    pace: Pace = "daily" if key == "d" else "live"
    answers = await flut_setup.ask_options(call, pace, _("Players at a table"))
    return WantedGames(*answers) if answers else None
