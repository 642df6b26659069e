"""Putting a game of either kind on the screen."""

from tidehall.errors import Refusal
from tidehall.house.flut.state import is_flut
from tidehall.house.games import challenges
from tidehall.house.games.hosted_game import HostedGame
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens.conflux import setup as conflux_setup
from tidehall.term.screens.conflux.screen import ConfluxScreen
from tidehall.term.screens.flut import setup as flut_setup
from tidehall.term.screens.flut.screen import FlutScreen

# A game leads to its players and they to their games, and Q goes all the way back.
_MAX_DEPTH = 10


class GameOpener:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._depth = 0

    async def show(self, game: HostedGame) -> None:
        self._check_depth()
        await self._run(FlutScreen if is_flut(game) else ConfluxScreen, game.id)

    async def challenge(self, name: str) -> None:
        call = self._call
        # Refused now, so that nobody answers the questions in vain.
        self._check_depth()
        await call.house.read(challenges.kept_seat, call.account, name)
        key = await call.console.letter(_("Game (l=live Flut!, d=daily Flut!, c=CONFLUX)"), "ldc")
        if key == "c":
            await self._run(ConfluxScreen, await conflux_setup.challenge(call, name))
        elif key:
            game_id = await flut_setup.challenge(call, "daily" if key == "d" else "live", name)
            await self._run(FlutScreen, game_id)

    def _check_depth(self) -> None:
        if self._depth >= _MAX_DEPTH:
            raise Refusal(
                "too_many",
                "{limit} games are open on top of each other; Q goes back",
                limit=_MAX_DEPTH,
            )

    async def _run(self, screen: type[FlutScreen | ConfluxScreen], game_id: str | None) -> None:
        if game_id is None:
            return
        self._depth += 1
        try:
            await screen(self._call).run(game_id)
        finally:
            self._depth -= 1
