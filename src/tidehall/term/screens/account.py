"""The account's screen: its password and SSH keys."""

from tidehall.house.accounts import accounts, identities, passwords
from tidehall.i18n.messages import _
from tidehall.term.call import Call


async def show(call: Call) -> None:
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
