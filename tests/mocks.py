"""A mail server and a push service on loopback."""

import json
import socket
import ssl
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from datetime import UTC, datetime
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import http_ece
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def certificate(folder, name):
    """A file with a key and its self-signed certificate for a host name."""
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name.from_rfc4514_string(f"CN={name}")
    years = (datetime(year, 1, 1, tzinfo=UTC) for year in (2020, 2120))
    signed = (
        x509.CertificateBuilder(subject, subject, key.public_key(), 1, *years)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    path = folder / f"{name}.pem"
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(private + signed.public_bytes(Encoding.PEM))
    return path


class Mailbox:
    """aiosmtpd's handler. `answers` has the reply to MAIL, RCPT, DATA or QUIT, if it is no yes."""

    def __init__(self, password):
        self.port = free_port()
        self.answers = {}
        self.commands = []
        self.logins = []
        self.raw = b""
        """The last mail, as it came."""
        self._password, self._mails = password, []
        self._arrived = Event()

    def authenticate(self, server, session, envelope, mechanism, login):
        self.logins.append((mechanism, login.login.decode(), login.password.decode()))
        return AuthResult(success=login.password.decode() == self._password, handled=False)

    def _answer(self, command, yes="250 OK"):
        self.commands.append(command)
        return self.answers.get(command, yes)

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        envelope.mail_from = address
        return self._answer("MAIL")

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self._answer("RCPT")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if "DATA" not in self.answers:
            self.raw = envelope.content
            self._mails.append(message_from_bytes(self.raw, policy=policy.default))
            self._arrived.set()
        return self._answer("DATA")

    async def handle_QUIT(self, server, session, envelope):  # noqa: N802
        return self._answer("QUIT", "221 Bye")

    def take(self):
        self._arrived.clear()
        mails, self._mails = self._mails, []
        return mails

    def wait(self):
        """The next mail, for one that does not go through the outbox."""
        assert self._arrived.wait(20), "no mail came"
        return self.take()[0]


@contextmanager
def mail_server(*, starttls=None, smtps=None, password=None, **options):
    """`starttls` and `smtps` take a `certificate`. With the first, a login has to wait for TLS."""
    mailbox = Mailbox(password)
    controller = Controller(
        mailbox,
        "127.0.0.1",
        mailbox.port,
        server_hostname="localhost",
        tls_context=_tls(starttls),
        ssl_context=_tls(smtps),
        authenticator=mailbox.authenticate,
        auth_require_tls=bool(starttls),
        **options,
    )
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()


def _tls(certificate_file):
    if certificate_file is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate_file)
    return context


class PushService(ThreadingHTTPServer):
    """It also holds the browser's key, to decrypt what is pushed."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _PushHandler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.status = 201
        self.received = []
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), b"sixteen bytes ok"

    def subscription(self, endpoint=None):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": public, "auth": self.auth}
        return {
            "endpoint": endpoint or f"{self.origin}/browser",
            "keys": {
                name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()
            },
        }


class _PushHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        notice = json.loads(
            http_ece.decrypt(body, private_key=service.key, auth_secret=service.auth)
        )
        service.received.append(notice | {"authorization": self.headers["Authorization"]})
        self.send_response(service.status)
        self.send_header("Location", f"{service.origin}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def push_service():
    with PushService() as service:
        Thread(target=service.serve_forever, args=(0.02,), daemon=True).start()
        yield service
        service.shutdown()


def sending_to(mailbox, pushes):
    """The settings of a public house whose notices go to these two."""
    return {
        "smtp_url": f"smtp://127.0.0.1:{mailbox.port}",
        "mail_from": "house@example.org",
        "push_services": (pushes.origin,),
    }
