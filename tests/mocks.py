"""A mail server and a push service on loopback."""

import json
import socket
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import http_ece
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Mailbox:
    def __init__(self):
        self.port = free_port()
        self.answer = "250 OK"
        self._mails = []

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        if self.answer.startswith("250"):
            self._mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.answer

    def take(self):
        mails, self._mails = self._mails, []
        return mails


@contextmanager
def mail_server():
    mailbox = Mailbox()
    controller = Controller(mailbox, "127.0.0.1", mailbox.port, server_hostname="localhost")
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()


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
