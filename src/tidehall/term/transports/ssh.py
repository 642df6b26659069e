"""The SSH server. It offers the game and nothing else: asyncssh refuses whatever is not here."""

import asyncio
import socket
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tidehall.errors import Refusal
from tidehall.house import keys
from tidehall.house.accounts import accounts, identities, names, passwords
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.club import invitations
from tidehall.house.club import settings as club_settings
from tidehall.i18n.catalogues import wanted_in
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import MAX_UNSENT, Terminal
from tidehall.term.screens import sign_in
from tidehall.term.transports import pacing
from tidehall.term.transports.connections import IDLE_BEFORE_SIGN_IN, Connections

with warnings.catch_warnings():
    # Importing asyncssh warns of old ciphers, even if they are not used.
    warnings.simplefilter("ignore")
    import asyncssh

# BBS clients built on cryptlib know neither Ed25519 nor, some of them, any cipher but CBC.
_HOST_KEYS = ("ssh-ed25519", "ssh-rsa")
_CIPHERS = "+aes128-cbc"
# Older Dropbear fails unless this comes first.
_KEY_EXCHANGE = "^curve25519-sha256"


async def start(connections: Connections, listener: socket.socket) -> asyncssh.SSHAcceptor:
    def generate(kind: str) -> str:
        return asyncssh.generate_private_key(kind).export_private_key().decode()

    house = connections.house
    kept = [await house.write(keys.kept_key, kind, partial(generate, kind)) for kind in _HOST_KEYS]
    return await asyncssh.listen(
        tunnel=_PacedListener(listener),
        server_factory=partial(_Caller, connections),
        server_host_keys=[asyncssh.import_private_key(key) for key in kept],
        encryption_algs=_CIPHERS,
        kex_algs=_KEY_EXCHANGE,
        compression_algs=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        config=None,
        login_timeout=IDLE_BEFORE_SIGN_IN.total_seconds(),
    )


class _PacedListener:
    """asyncssh lets a tunnel do the listening, which is the one way to pace what it reads."""

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener

    async def create_server(
        self, new_connection: Callable[[str, int], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        return await pacing.serve(self._listener, partial(new_connection, host, port))


class _Caller(asyncssh.SSHServer):
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._house = connections.house
        self._address: str | None = None
        self._sessions = 0
        self._username: str | None = None
        self._account: Account | None = None
        self._credential: Credential | None = None
        """The last that was found good, which is the one that lets the client in."""
        self._invitation = ""

    def connection_made(self, connection: asyncssh.SSHServerConnection) -> None:
        self._connection = connection
        self._address = self._connections.admit((connection.get_extra_info("peername") or ("",))[0])
        # Otherwise a connection that never opens a session would stay open for ever.
        self._unused = asyncio.get_running_loop().call_later(
            IDLE_BEFORE_SIGN_IN.total_seconds(), connection.abort
        )
        if self._address is None:
            connection.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._unused.cancel()
        if self._address is not None:
            self._connections.release(self._address)

    async def begin_auth(self, username: str) -> bool:
        """In an open house an unknown name needs no password, and is asked to sign up."""
        # Refuse a change of name, or a client could prove one name and get in as another.
        if self._username is not None:
            self._connection.abort()
            return True
        self._username = username
        self._account = await self._named(username)
        if await club_settings.by_invitation(self._house):
            hint = _("Tidehall: if you are new here, give your invitation's code as the password.")
            self._connection.send_auth_banner(f"{hint}\r\n")
            return True
        if self._account:
            hint = _("Tidehall: if this is not your name, connect with any free one to sign up.")
            self._connection.send_auth_banner(f"{hint}\r\n")
        return self._account is not None

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        if username != self._username:
            return False
        with suppress(Refusal):
            self._credential = await passwords.verified(
                self._house, username, password, self._address or ""
            )
            return True
        with suppress(Refusal):
            self._invitation = (await self._house.read(invitations.check, password)).code
            # A key that was only offered, and never proved, must not count.
            self._credential = None
            return True
        return False

    def public_key_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        account = self._account if username == self._username else None
        offered = identities.fingerprint(key.public_data)
        if not account or offered not in await self._house.read(identities.ssh_keys, account):
            return False
        self._credential = Credential(account.id, "ssh", offered)
        return True

    def session_requested(self) -> "_Session | bool":
        self._sessions += 1
        return self._sessions == 1 and _Session(self)

    def begin(self, terminal: Terminal, channel: "asyncssh.SSHServerChannel[bytes]") -> None:
        def close() -> None:
            channel.exit(0)
            asyncio.get_running_loop().call_later(1, self._connection.abort)

        self._unused.cancel()
        identify = partial(self._identify, wanted_in(channel.get_environment()))
        self._connections.connect(terminal, self._address or "", identify, close)

    async def _identify(self, languages: list[str], call: Call) -> Credential:
        call.set_language([*languages, call.catalogue.language])
        suggested = (self._username or "")[: names.MAX_LENGTH]
        return self._credential or await sign_in.identify(call, (), suggested, self._invitation)

    async def _named(self, username: str) -> Account | None:
        try:
            return await self._house.read(accounts.meant_by, username)
        except Refusal as refusal:
            if refusal.code != "bad_name":
                raise
            return None


class _Session(asyncssh.SSHServerSession[bytes]):
    def __init__(self, caller: _Caller) -> None:
        self._caller = caller
        self._terminal = Terminal(self._send, Display.guessed(""))

    def connection_made(self, channel: "asyncssh.SSHServerChannel[bytes]") -> None:
        self._channel = channel

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._terminal.use(Display.guessed(self._channel.get_terminal_type() or ""))
        self._terminal.resize(*self._channel.get_terminal_size()[:2])
        self._caller.begin(self._terminal, self._channel)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._terminal.resize(width, height)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._terminal.feed(data)

    def eof_received(self) -> bool:
        self._terminal.hang_up(at_once=False)
        return True

    def connection_lost(self, error: Exception | None) -> None:
        self._terminal.hang_up(at_once=False)

    def _send(self, data: bytes) -> None:
        if self._channel.get_write_buffer_size() > MAX_UNSENT:
            self._terminal.hang_up()
        elif not self._channel.is_closing():
            self._channel.write(data)
