"""The account's screen: holidays, linking, the password and SSH keys."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from tidehall.house.accounts import accounts, identities, passwords, ways_in
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.accounts.ways_in import Proof
from tidehall.house.bbs import codes
from tidehall.house.bbs.linking import count_boards
from tidehall.house.clocks import heartbeats
from tidehall.house.clocks.holidays import Plan
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.cells import Text
from tidehall.term.screens import holidays, linking, menus
from tidehall.term.screens.menus import Entry

_T = TypeVar("_T")


@dataclass(frozen=True)
class _State:
    account: Account
    from_a_board: bool
    proof: Proof
    has_server: bool
    boards: int
    """Those besides the one that the call comes from."""
    fingerprints: list[str]

    @property
    def only_this_board(self) -> bool:
        return self.from_a_board and self.proof == "none"


def _state(tx: Transaction, credential: Credential) -> _State:
    account, from_a_board = accounts.current(tx, credential.account_id), credential.kind == "caller"
    return _State(
        account,
        from_a_board,
        ways_in.proof_needed(tx, credential) if from_a_board else "none",
        heartbeats.has_public_server(tx),
        max(0, count_boards(tx) - from_a_board),
        identities.ssh_keys(tx, account),
    )


def _entries(call: Call, state: _State, plan: Plan) -> dict[str, Entry]:
    """Only what this caller can use."""
    entries = {}
    if holidays.offered(call, plan):
        entries["H"] = Entry(_("Holidays"), holidays.days_left(plan), holidays.news(plan))
    if state.from_a_board and (state.has_server or state.boards):
        entries["L"] = Entry(_("Link"), _("type the code of your other account"))
    if state.proof == "other_way":
        return entries
    if state.boards and not state.account.locked:
        another = _("to play with this account on another BBS")
        meaning = another if state.from_a_board else _("to play with this account on a BBS")
        entries["C"] = Entry(_("Get a code"), meaning)
    if state.has_server or not state.from_a_board:
        meaning = _("to sign in from anywhere") if state.account.guest else _("change it")
        entries["P"] = Entry(_("Password"), meaning)
        entries["A"] = Entry(_("Add a key"), _("to come in by SSH without a password"))
        if state.fingerprints:
            entries["R"] = Entry(_("Remove all keys"), "")
    return entries


async def summary(call: Call) -> tuple[str, str]:
    """For the first screen: what is behind Account for this caller, and their holiday."""
    state, plan = await call.house.read(_state, call.credential), await holidays.read(call)
    keys = _entries(call, state, plan)
    link = _("web account") if state.from_a_board and state.has_server else _("BBS link")
    words = {"H": _("holidays"), "LC": link, "P": _("password"), "A": _("SSH keys")}
    said = [word for letters, word in words.items() if keys.keys() & set(letters)]
    return ", ".join(said) or _("who you are here"), holidays.news(plan)


async def show(call: Call) -> None:
    while True:
        state = await call.house.read(_state, call.credential)
        entries = _entries(call, state, await holidays.read(call))
        longest = max((len(call.terminal.plain(each.name)) for each in entries.values()), default=0)
        lines: list[Text] = [_("You play as {name}.", name=state.account.name), ""]
        lines += menus.lines(call, entries, longest + 2)
        for paragraph in _advice(call, state):
            lines += ["", paragraph]
        if "A" in entries:
            said = _("SSH keys:") if state.fingerprints else _("You have no SSH keys.")
            lines += ["", said, *state.fingerprints]
        key = await call.console.page(_("Account"), lines, dict.fromkeys(entries, ""))
        if not key:
            return
        with call.showing_refusals():
            await _enter(call, state, key)


def _advice(call: Call, state: _State) -> list[str]:
    name = state.account.name
    if not state.from_a_board:
        sign_in = _(
            "With a password, {name} can sign in to the public house from anywhere.", name=name
        )
        return [sign_in] if state.account.guest else []
    if not state.has_server or state.proof == "password":
        return []
    if state.proof == "other_way":
        return [
            _(
                "So that no sysop can take this account over, its first password cannot be set "
                "from a BBS. Set it in the browser or by SSH, or ask an owner for a sign-in link."
            )
        ]
    return [
        _(
            "Do you play in the browser already? Open your account's page there, choose "
            "Link a BBS, and type its code here under L."
        ),
        _(
            "Are your games here? Then set a password under P, and sign in as {name} in the "
            "browser.",
            name=name,
        ),
        *([_("The house is at {url}", url=call.house_url)] if call.house_url else []),
    ]


async def _enter(call: Call, state: _State, key: str) -> None:
    match key:
        case "h":
            await holidays.show(call)
        case "l":
            await linking.type_code(call, browser=state.has_server)
        case "c":
            if await _agrees_to_a_second_way(call, state) and (
                made := await _change_ways_in(call, state, codes.make)
            ):
                await linking.show_code(call, made)
        case "p":
            await _change_password(call, state)
        case "a":
            await _add_key(call, state)
        case "r":
            question = _("You came in with a key, so this call ends too. Remove them?")
            if call.credential.kind != "ssh" or await call.console.confirm(question):
                await _change_ways_in(call, state, identities.remove_ssh_keys)


async def _agrees_to_a_second_way(call: Call, state: _State) -> bool:
    if not (state.only_this_board and state.has_server):
        return True
    note = _("Better set a password first: with a second way in, a BBS can no longer set one.")
    return await call.console.confirm(_("Go on?"), note=note)


async def _add_key(call: Call, state: _State) -> None:
    if await _agrees_to_a_second_way(call, state) and (
        line := await call.console.ask(
            _("Paste the line from your .pub file"), limit=2000, kind="code"
        )
    ):
        await _change_ways_in(call, state, lambda tx, own: identities.add_ssh_key(tx, own, line))


async def _change_ways_in(
    call: Call, state: _State, work: Callable[[Transaction, Account], _T]
) -> _T | None:
    present = await _ask_present_password(call, state) if state.proof == "password" else ""
    if present is None:
        return None
    return await passwords.change_ways_in(call.house, call.credential, present, call.address, work)


async def _ask_present_password(call: Call, state: _State) -> str | None:
    note = _("The BBS can see what you type here.") if state.from_a_board else ""
    prompt, longest = _("Current password"), passwords.LENGTHS[-1]
    return await call.console.ask(prompt, limit=longest, secret=True, note=note) or None


async def ask_new_password(call: Call) -> str | None:
    """Asked twice, since it cannot be seen."""
    longest = passwords.LENGTHS[-1]
    while password := await call.console.ask(
        _("New password, 8 characters or more"), limit=longest, secret=True
    ):
        with call.showing_refusals():
            passwords.check_length(password)
            if password == await call.console.ask(_("Once more"), limit=longest, secret=True):
                return password
            call.console.say_briefly(_("The two differ."))
    return None


async def _change_password(call: Call, state: _State) -> None:
    current = await call.house.read(accounts.current, call.account.id)
    present = "" if current.guest else await _ask_present_password(call, state)
    if present is None:
        return
    # Checked now as well, so that nobody types a new password twice in vain.
    await passwords.confirm(call.house, current, present, call.address)
    if new := await ask_new_password(call):
        await call.change_password(present, new)
        call.console.say(_("Your password is saved."))
