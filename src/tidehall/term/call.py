"""One caller's visit: who they are, and how they are talked to."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Concatenate, NoReturn, ParamSpec, Protocol, TypeVar
from zoneinfo import ZoneInfo

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, credentials, passwords, preferences, revocations
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.accounts.preferences import Preferences
from tidehall.house.clocks import pulse
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.house import House
from tidehall.house.today import adopting
from tidehall.house.today.puzzlers import Who
from tidehall.house.transaction import Transaction
from tidehall.i18n import messages
from tidehall.i18n.messages import _
from tidehall.term.chosen_display import ChosenDisplay
from tidehall.term.display.consoles import Console
from tidehall.term.display.displays import Display
from tidehall.term.display.full_screen import FullScreen
from tidehall.term.display.line_by_line import LineByLine
from tidehall.term.display.terminal import Terminal
from tidehall.term.entrance import Entrance

_P = ParamSpec("_P")
_T = TypeVar("_T")

WARNING = timedelta(minutes=1)
"""How long before a limit the caller is told of it."""


@dataclass(frozen=True)
class Limits:
    idle: timedelta | None = None
    ends: datetime | None = None


class GoToTournament(Exception):
    """Leaves all screens for a tournament's, and from there opens a game if one is given."""

    def __init__(self, tournament_id: str, game_id: str | None = None) -> None:
        super().__init__(tournament_id, game_id)
        self.tournament_id, self.game_id = tournament_id, game_id


class AccountChanged(Exception):
    """Leaves all screens, since the call now has the credential of another account."""


class Games(Protocol):
    """The way to the games' screens from a player's page, which those screens import."""

    async def show(self, game: HostedGame) -> None: ...

    async def challenge(self, name: str) -> None:
        """Ask for a game and its terms, send the challenge, and show it."""


class Call:
    account: Account
    credential: Credential
    games: Games

    def __init__(
        self,
        house: House,
        terminal: Terminal,
        *,
        address: str = "",
        limits: Limits | None = None,
        house_url: str | None = None,
        entrance: Entrance | None = None,
    ) -> None:
        self.house = house
        self.terminal = terminal
        self.address = address
        self.limits = limits or Limits()
        self.house_url = house_url
        """A public house's address in the browser, which a door does not know."""
        self.entrance = entrance or Entrance()
        self.puzzler_key = ""
        """Holds the puzzles that are played before signing in."""
        self.engine_missing = False
        """Known only once a problem or the day's page has been opened."""
        self.catalogue = messages.catalogue.get()
        self.preferences = Preferences()
        self._chosen_display = ChosenDisplay(terminal.display)
        self.game_id: str | None = None
        """The game that is on the screen."""
        self.running_online: set[str] = set()
        """The live games in which the caller can lose on time."""
        self.challenges: set[str] = set()
        """The challenges that wait for the caller's answer."""
        self.challenges_opened: set[str] = set()
        self.pressing_games: dict[str, str] = {}
        """Tournaments' games in which someone waits for the caller, each with its tournament."""
        self.new_games: dict[str, str] = {}
        """Likewise those that have days, if they were paired during the call and not opened yet."""
        self.splashes_shown: set[str] = set()
        """The sysop's whole screens, each of which is shown once."""
        self.alerts_changed = asyncio.Event()
        self._changing_credential = asyncio.Lock()
        self.use(terminal.display)

    def use(self, display: Display) -> None:
        self.terminal.use(display)
        kind = LineByLine if display.line_by_line else FullScreen
        # A new console would lose what has just been said.
        if isinstance(getattr(self, "console", None), kind):
            return
        self.console: Console = kind(self.terminal)
        self.console.reminder = self._reminder
        self.console.shortcut = self._shortcut

    async def change_display(self, **changes: Any) -> None:
        """The account remembers it, also if the caller has yet to sign in."""
        self.use(replace(self.terminal.display, **changes))
        self._chosen_display.unsaved |= changes
        if hasattr(self, "account"):
            await self._save_display()

    async def _save_display(self) -> None:
        if self._chosen_display.unsaved:
            # Another call of the account may have chosen for its own terminal meanwhile.
            stored = await self.house.read(preferences.of_account, self.account)
            await self.change_preferences(**self._chosen_display.to_save(stored, self.credential))

    def _shortcut(self) -> GoToTournament | None:
        games = (*self.pressing_games.items(), *self.new_games.items())
        elsewhere = ((game, tournament) for game, tournament in games if game != self.game_id)
        return next((GoToTournament(tournament, game) for game, tournament in elsewhere), None)

    def _reminder(self) -> str:
        if self.pressing_games.keys() - {self.game_id}:
            return _("Tab: your tournament game!")
        if self.running_online - {self.game_id}:
            return _("Your online game is running!")
        if self.limits.ends and self.house.now() >= self.limits.ends - WARNING:
            return _("Last minute!")
        return _("You are challenged!") if self.challenges - self.challenges_opened else ""

    def set_language(self, wanted: Iterable[str]) -> None:
        self.catalogue = messages.CATALOGUES.best(wanted)
        messages.catalogue.set(self.catalogue)

    async def sign_in(self, credential: Credential) -> None:
        """Load the account's preferences, but keep any that were changed earlier in this call."""
        account = await self.house.read(credentials.account_of, credential)
        arriving = not hasattr(self, "account")
        self.account, self.credential, usual = account, credential, vars(Preferences())
        fresh = {name: now for name, now in vars(self.preferences).items() if now != usual[name]}
        self.preferences = await self.house.read(preferences.of_account, account)
        await self.change_preferences(**fresh)
        if arriving:
            self.use(self._chosen_display.remembered(self.preferences, credential))
            await self._save_display()
        if self.puzzler_key:
            await self.act(adopting.adopt, self.puzzler_key)

    async def change_preferences(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        if self.preferences.language:
            self.set_language([self.preferences.language])
        if changes and hasattr(self, "account"):
            await self.act(preferences.change, **changes)

    @property
    def public(self) -> bool:
        """False in `tidehall play`, where alone the home account comes in without any proof."""
        return not (self.account.home and self.credential == Credential(self.account.id))

    @property
    def who(self) -> Who:
        """Whose puzzles are played."""
        return Who(self.account) if hasattr(self, "account") else Who(key=self.puzzler_key)

    @property
    def line_by_line(self) -> bool:
        """Whether the game is described in sentences instead of drawn."""
        return self.terminal.display.line_by_line

    def local_time(self, at: datetime) -> datetime:
        """A terminal does not say where it is, so times are the house's."""
        return at.astimezone(ZoneInfo(self.house.settings.timezone))

    async def act(
        self,
        work: Callable[Concatenate[Transaction, Account, _P], _T],
        /,
        *args: _P.args,
        **kw: _P.kwargs,
    ) -> _T:
        """Write as this caller, who may have been muted or signed out since they came in."""
        return await self.house.write(
            lambda tx: work(tx, credentials.account_of(tx, self.credential), *args, **kw)
        )

    async def change_password(self, present: str, new: str) -> None:
        """This call goes on, even if the old password opened it."""
        async with self._changing_credential:
            self.credential = await passwords.change(
                self.house, self.credential, present, new, self.address
            )

    async def change_account(
        self,
        work: Callable[Concatenate[Transaction, Credential, _P], Credential],
        /,
        *args: _P.args,
        **kw: _P.kwargs,
    ) -> NoReturn:
        """`work` revokes the call's credential, and gives the one with which it goes on."""
        async with self._changing_credential:
            self.credential = await self.house.write(work, self.credential, *args, **kw)
        raise AccountChanged

    async def follow_account(self) -> None:
        """After `AccountChanged`. The display comes along, and the language if there is none."""
        before, chosen, usual = self.account, self.preferences, Preferences()
        self.preferences = usual
        for known in (
            self.running_online,
            self.challenges,
            self.challenges_opened,
            self.pressing_games,
            self.new_games,
        ):
            known.clear()
        await self.sign_in(self.credential)
        if chosen.language and not self.preferences.language:
            await self.change_preferences(language=chosen.language)
        switches = ("colour", "line_by_line", "bell")
        carried = [name for name in switches if getattr(chosen, name) != getattr(usual, name)]
        carried += ["charset"] if chosen.charsets else []
        await self.change_display(
            **{name: getattr(self.terminal.display, name) for name in carried}
        )
        await pulse.hand_over(self.house, before.id, self.account.id)

    async def hang_up_when_signed_out(self) -> None:
        watched = None
        while watched != self.credential:
            watched = self.credential
            with revocations.watching(self.house, watched) as revoked:
                await revoked
            # A change of password or account may be about to replace the credential.
            async with self._changing_credential:
                pass
        self.terminal.hang_up(self.sentence(await self._why_signed_out()))

    async def _why_signed_out(self) -> Refusal:
        """A board's caller never signed in, and may have left this account for a linked one."""
        from_a_board = self.credential.caller_id is not None
        try:
            banned = await self.house.read(accounts.in_standing, [self.account.id], "banned")
            if banned or not from_a_board:
                await self.house.read(credentials.account_of, self.credential)
        except Refusal as refusal:
            if refusal.code == "banned":
                return refusal
        if from_a_board:
            return Refusal("unauthorized", "the house has ended this call")
        return credentials.signed_out()

    def sentence(self, refusal: Refusal) -> str:
        said = refusal.message(self.catalogue.gettext)
        # A bucket's name keeps its small letter.
        return f"{said if said[1:2].isdigit() else said[0].upper() + said[1:]}."

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            said = self.sentence(refusal)
            if refusal.code == "banned":
                self.terminal.hang_up(said)
            # What was typed ahead counted on something that has not happened.
            self.terminal.typed.mark_early()
            self.console.say_briefly(said)
