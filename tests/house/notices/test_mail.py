"""Handing one mail to a real SMTP server on loopback."""

import asyncio
from dataclasses import replace
from urllib.parse import quote

import pytest

from tests.mocks import certificate, free_port, mail_server
from tidehall import Refusal
from tidehall.cli.opening import fast_loop
from tidehall.house.notices.failures import AddressRefused, HouseRefused, Undeliverable
from tidehall.house.notices.mail import Mail
from tidehall.house.notices.outbox import NoticeBatch
from tidehall.house.notices.wording import Wording

SITE = "https://tidehall.games-of-the-harbour-school.example.org"
BATCH = NoticeBatch(1, "mail", "relay.fan@example.org", None, "de", "s" * 32, "Ada", None, ())
WORDING = Wording(
    "Deine Zeit läuft ab: Überflutung, Überraschung, Übermut und Übung an fünf Tischen",
    (("Fülle einen Eimer an Tisch 04, sonst gibst du auf. " * 3, "/games/abc"),),
    "Wenn du solche E-Mails nicht mehr möchtest:",
)
PASSWORD = "grün/?#[]@:% 密码"
LOGIN = f"j%C3%B6rg:{quote(PASSWORD, safe='')}@"


def mail_at(url):
    return Mail.at(url, "house@example.org", SITE)


def send(mail, wording=WORDING):
    with asyncio.Runner(loop_factory=fast_loop) as runner:
        runner.run(mail.send(BATCH, wording))


def failure_of(mail):
    with pytest.raises(Undeliverable) as raised:
        send(mail)
    return raised.value


@pytest.fixture(scope="module")
def _server():
    with mail_server() as box:
        yield box


@pytest.fixture
def mailbox(_server):
    _server.answers, _server.commands = {}, []
    _server.take()
    return _server


@pytest.fixture
def mail(mailbox):
    return mail_at(f"smtp://127.0.0.1:{mailbox.port}")


@pytest.mark.parametrize(("offered", "other"), [("PLAIN", "LOGIN"), ("LOGIN", "PLAIN")])
def test_any_password_signs_in_on_localhost_after_starttls(tmp_path, offered, other):
    own = certificate(tmp_path, "mail.example.org")
    with mail_server(starttls=own, password=PASSWORD, auth_exclude_mechanism=[other]) as box:
        send(mail_at(f"smtp://{LOGIN}localhost:{box.port}"))
    assert (box.logins, len(box.take())) == ([(offered, "jörg", PASSWORD)], 1)


def test_a_password_may_be_typed_with_its_umlaut():
    with mail_server(password="grün") as box:
        send(mail_at(f"smtp://ada@example.org:grün@localhost:{box.port}/"))
    assert (box.logins, len(box.take())) == ([("PLAIN", "ada@example.org", "grün")], 1)


def test_a_wrong_password_is_the_houses_fault():
    with mail_server(password="another") as box:
        failure = failure_of(mail_at(f"smtp://{LOGIN}localhost:{box.port}"))
    assert type(failure) is HouseRefused
    assert str(failure) == "the mail server refused the user and password in --smtp-url (535 5.7.8)"
    assert box.commands == ["QUIT"]


def as_if_elsewhere(url):
    return replace(mail_at(url), on_this_machine=False)


@pytest.mark.parametrize(("scheme", "tls"), [("smtp", "starttls"), ("smtps", "smtps")])
def test_another_machine_gets_the_password_only_with_a_trusted_certificate(
    tmp_path, monkeypatch, scheme, tls
):
    own = certificate(tmp_path, "localhost")
    with mail_server(password=PASSWORD, **{tls: own}) as box:
        mail = as_if_elsewhere(f"{scheme}://{LOGIN}localhost:{box.port}")
        assert "CERTIFICATE_VERIFY_FAILED" in str(failure_of(mail))
        assert box.logins == []
        monkeypatch.setenv("SSL_CERT_FILE", str(own))
        send(mail)
    assert len(box.take()) == len(box.logins) == 1


def test_another_machine_without_tls_gets_nothing():
    with mail_server(password=PASSWORD) as box:
        failure = failure_of(as_if_elsewhere(f"smtp://{LOGIN}localhost:{box.port}"))
    assert "STARTTLS" in str(failure)
    assert (box.logins, box.commands) == ([], ["QUIT"])


def test_only_loopback_is_this_machine():
    here = ["LOCALHOST", "127.0.0.1", "127.0.1.1", "[::1]"]
    elsewhere = ["localhost.example.org", "127.0.0.1.example.org", "192.0.2.1", "mail"]
    assert [host for host in here + elsewhere if mail_at(f"smtp://{host}").on_this_machine] == here


@pytest.mark.parametrize("password", ["hun/ter", "12?hunter", "hunter#2", "a@hunter/2", "[hunter]"])
def test_a_password_that_needs_encoding_is_named_as_the_cause_and_not_repeated(password):
    with pytest.raises(Refusal, match=r"percent-encoded.*/ = %2F") as raised:
        mail_at(f"smtp://ada:{password}@mail.example.org:587")
    assert "hun" not in str(raised.value)


def test_a_mail_arrives_whole_in_short_lines_but_for_the_link_in_its_header(mailbox, mail):
    send(mail)
    (arrived,) = mailbox.take()
    link = f"{SITE}/mail/unsubscribe/{BATCH.secret}"
    assert arrived["Subject"] == WORDING.subject
    text = [WORDING.lines[0][0], f"{SITE}/games/abc", "", WORDING.footer, link]
    assert arrived.get_content().splitlines() == text
    long_lines = [line for line in mailbox.raw.decode("ascii").split("\r\n") if len(line) > 76]
    assert long_lines == [f"List-Unsubscribe: <{link}>"]


@pytest.mark.parametrize(
    "name",
    ["=?utf-8?q?Cup?=", "=?utf-8?q?=0D=0ABcc:x?=", "Zoë =?utf-8?b?Cg==?= כוס", "W" * 60, "A; b, c"],
)
def test_a_typed_name_stays_text_in_the_subject(mailbox, mail, name):
    subject = f"Round 12 of {name} has begun"
    send(mail, replace(WORDING, subject=subject))
    (arrived,) = mailbox.take()
    assert (arrived["Subject"], arrived["Bcc"]) == (subject, None)


def test_quit_is_sent_and_its_failure_does_not_count(mailbox, mail):
    mailbox.answers["QUIT"] = "451 Not now"
    send(mail)
    assert mailbox.commands == ["MAIL", "RCPT", "DATA", "QUIT"]


@pytest.mark.parametrize(
    ("command", "answer", "kind"),
    [
        ("RCPT", "550 5.1.1 <{to}>: User unknown in relay recipient table", AddressRefused),
        ("RCPT", "550 <{to}> Unrouteable address", AddressRefused),
        ("RCPT", "552 5.2.2 Mailbox full", AddressRefused),
        ("RCPT", "556 5.1.10 Domain does not accept mail", AddressRefused),
        ("DATA", "550 5.1.1 No such user", AddressRefused),
        ("RCPT", "554 5.7.1 <{to}>: Recipient address rejected: Access denied", HouseRefused),
        ("RCPT", "550 5.1.0 <house@example.org>: Sender address rejected", HouseRefused),
        ("RCPT", "550 relay not permitted", HouseRefused),
        ("RCPT", "530 Log in first", HouseRefused),
        ("MAIL", "550 5.1.1 No such user", HouseRefused),
        ("DATA", "554 This looks like spam", HouseRefused),
        ("RCPT", "450 4.2.0 <{to}>: Greylisted", Undeliverable),
        ("MAIL", "451 Try again later", Undeliverable),
    ],
)
def test_a_refusal_is_told_apart_by_whose_fault_it_is_and_whether_it_lasts(
    mailbox, mail, command, answer, kind
):
    mailbox.answers[command] = answer.format(to=BATCH.address)
    failure = failure_of(mail)
    assert type(failure) is kind
    assert answer[:3] in str(failure)
    assert "@" not in str(failure)
    assert mailbox.commands[-2:] == [command, "QUIT"]


def test_a_server_that_is_down_is_worth_another_try():
    assert type(failure_of(mail_at(f"smtp://127.0.0.1:{free_port()}"))) is Undeliverable
