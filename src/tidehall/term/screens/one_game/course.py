"""The course of such a call: the game, the ways from it to the rest of the house, and back."""

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import saved_game
from tidehall.house.conflux.state import is_conflux
from tidehall.house.games import lists
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _
from tidehall.term.call import Call, GoToTournament
from tidehall.term.entrance import Game
from tidehall.term.screens import lobby
from tidehall.term.screens.one_game import conflux_title, screens
from tidehall.term.screens.one_game.screens import Leaving, OutermostConflux, OutermostFlut
from tidehall.term.screens.today import words
from tidehall.term.screens.tournaments import screen as tournament_screen

_TITLES = {"flut": "Flut!", "conflux": "CONFLUX"}


async def run(call: Call, game: Game) -> None:
    if call.line_by_line:
        _greet(call, game)
    flut = OutermostFlut(call)
    going: GoToTournament | None = None
    while True:
        try:
            if going:
                with call.showing_refusals():
                    await tournament_screen.show(call, going.tournament_id, going.game_id)
            going = None
            key = await _play(call, flut if game == "flut" else None)
            if key == screens.MAIN_MENU:
                await lobby.main_menu(call, _("Back to {game}", game=_TITLES[game]))
            elif await _may_leave(call):
                return None
        except GoToTournament as elsewhere:
            going = elsewhere
        except Refusal as refusal:
            # The game would be refused again and again, and so keep the caller from leaving.
            with call.showing_refusals():
                raise refusal
            return await lobby.main_menu(call)


def _greet(call: Call, game: Game) -> None:
    welcome, keys = screens.greeting(call, _TITLES[game]), screens.ways_out(call)
    # CONFLUX names its keys itself.
    for line in (call.entrance.board, welcome, words.key_sentence(keys) if game == "flut" else ""):
        if line:
            call.console.say(line)


async def _play(call: Call, flut: OutermostFlut | None) -> str:
    """The key with which the caller leaves the game's screen."""
    try:
        if flut:
            # A game that was left for the menu comes back, as long as it is going on.
            going_on = await call.house.read(lists.open_ids, call.account.id)
            await flut.run(flut.left_at if flut.left_at in going_on else None)
        else:
            game_id = await call.house.read(_conflux_to_go_on_with, call.account)
            await OutermostConflux(call).run(game_id or await conflux_title.choose_game(call))
    except Leaving as leaving:
        return leaving.key
    return screens.QUIT


def _conflux_to_go_on_with(tx: Transaction, account: Account) -> str | None:
    """One online comes first, since its clock runs. One that is still to be arranged can wait."""
    online = (
        game
        for game in lists.open_games(tx, account.id)
        if is_conflux(game) and not (game.local or game.by_appointment)
    )
    by_status = {game.status: game for game in online}
    found = by_status.get("running") or saved_game.find(tx, account) or by_status.get("waiting")
    return found.id if found else None


async def _may_leave(call: Call) -> bool:
    """Elsewhere Q only leaves the game's screen, so here it is easily pressed once too often."""
    return not call.running_online or await call.console.confirm(
        _("Your online game is running, and you can lose on time. Leave?")
    )
