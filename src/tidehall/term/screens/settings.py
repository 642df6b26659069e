"""The display's settings, and the account's."""

from dataclasses import replace

from tidehall.house.accounts import accounts, identities, passwords
from tidehall.i18n.catalogues import own_name
from tidehall.i18n.messages import CATALOGUES, _
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, KEY, Charset, Text

_NEXT_CHARSET: dict[Charset, Charset] = {"utf-8": "cp437", "cp437": "ascii", "ascii": "utf-8"}
_NEXT_MISS = {1: 2, 2: 3, 3: 5, 5: 1}
_NEXT_SOLVE = {10: 30, 30: 60, 60: 120, 120: 10}


async def display(call: Call) -> None:
    while True:
        now, chosen = call.terminal.display, call.preferences
        languages = CATALOGUES.languages
        entries = {
            "N": (_("Language"), own_name(call.catalogue.language)),
            "C": (_("Character set"), now.charset.upper()),
            "K": (_("Colour"), _("on") if now.colour else _("off")),
            "L": (_("Line by line"), _("on") if now.line_by_line else _("off")),
            "M": (_("Seconds that a missed pair shows"), chosen.miss_seconds),
            "S": (_("Seconds to press SOLVE in new games"), chosen.solve_seconds),
        }
        lines: list[Text] = [
            [(key, KEY), (f"  {name}: ", ""), (str(value), BOLD)]
            for key, (name, value) in entries.items()
        ]
        sample = _("With the right character set, this is a small closed box:")
        lines += ["", [(sample, DIM)], "┌──┐", "└──┘"]
        key = await call.console.page(_("Display"), lines, dict.fromkeys(entries, ""))
        if key == "n":
            await call.change_preferences(
                language=languages[languages.index(call.catalogue.language) - 1]
            )
        elif key == "c":
            call.use(replace(now, charset=_NEXT_CHARSET[now.charset]))
        elif key == "k":
            call.use(replace(now, colour=not now.colour))
        elif key == "l":
            if not now.line_by_line:
                call.terminal.write("\x1b[0m\x1b[2J\x1b[H")
            call.use(replace(now, line_by_line=not now.line_by_line))
        elif key == "m":
            await call.change_preferences(miss_seconds=_NEXT_MISS[chosen.miss_seconds])
        elif key == "s":
            await call.change_preferences(solve_seconds=_NEXT_SOLVE[chosen.solve_seconds])
        else:
            return


async def account(call: Call) -> None:
    while True:
        fingerprints = await call.house.read(identities.ssh_keys, call.account)
        lines = [
            _(
                "With a password, {name} can sign in to the public house from anywhere.",
                name=call.account.name,
            ),
            "",
            _("SSH keys:") if fingerprints else _("You have no SSH keys."),
            *fingerprints,
        ]
        keys = {"P": _("Password"), "A": _("Add a key"), "R": _("Remove all keys")}
        key = await call.console.page(_("Account"), lines, keys)
        with call.showing_refusals():
            if key == "p":
                await _change_password(call)
            elif key == "a":
                if line := await call.console.ask(
                    _("Paste the line from your .pub file"), limit=2000
                ):
                    await call.act(identities.add_ssh_key, line)
            elif key == "r":
                await _remove_keys(call)
            else:
                return


async def _remove_keys(call: Call) -> None:
    question = _("You came in with a key, so this call ends too. Remove them?")
    if call.credential.kind != "ssh" or await call.console.confirm(question):
        await call.act(identities.remove_ssh_keys)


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


async def _change_password(call: Call) -> None:
    current, present = await call.house.read(accounts.current, call.account.id), ""
    if not current.guest:
        typed = await call.console.ask(
            _("Present password"), limit=passwords.LENGTHS[-1], secret=True
        )
        if typed is None:
            return
        present = typed
        # Checked now as well, so that nobody types a new password twice in vain.
        await passwords.confirm(call.house, current, present, call.address)
    if new := await ask_new_password(call):
        await call.change_password(present, new)
        call.console.say(_("Your password is saved."))
