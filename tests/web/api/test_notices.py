"""The routes for notices, with a mail server and a push service on loopback."""

import re

import pytest

from tests.mocks import mail_server, push_service, sending_to
from tests.serving import serve


@pytest.fixture
def mailbox():
    with mail_server() as box:
        yield box


@pytest.fixture
def pushes():
    with push_service() as service:
        yield service


@pytest.fixture
def club(tmp_path, clock, mailbox, pushes):
    with serve(tmp_path, clock, public=sending_to(mailbox, pushes)) as served:
        yield served


def mails(club, mailbox):
    club.catch_up()
    return mailbox.take()


@pytest.fixture
def subscriber(club, mailbox, ada):
    ada.ok("PUT", "/me/mail", {"address": "ada@example.org"})
    (mail,) = mails(club, mailbox)
    club.client().ok("POST", re.search(r"/mail/confirm/\S+", mail.get_content())[0])
    return ada


def test_a_turn_is_mailed_again_if_the_server_was_busy(club, clock, subscriber, bo, mailbox):
    mailbox.answers["DATA"] = "451 Try again later"
    game = subscriber.open("flut", bo, pace="daily")
    club.catch_up()
    mailbox.answers.clear()
    clock.advance(minutes=1)
    (mail,) = mails(club, mailbox)
    assert (mail["To"], mail["Subject"]) == ("ada@example.org", "Your turn in Flut!")
    assert f"{club.url}/games/{game['id']}" in mail.get_content()


def test_a_challenge_is_mailed_and_pushed(club, subscriber, bo, mailbox, pushes):
    subscriber.ok("PUT", "/me/push", pushes.subscription())
    players = [{"kind": "person"}, {"kind": "invited", "name": "Ada"}]
    game = bo.ok("POST", "/games", {"game": "flut", "players": players})
    (mail,), (pushed,) = mails(club, mailbox), pushes.received
    assert mail["Subject"] == pushed["title"] == "Bo challenges you to Flut!"
    assert f"{club.url}/games/{game['id']}" in mail.get_content()


def test_a_mail_programs_one_click_unsubscribes(club, subscriber, bo, mailbox):
    subscriber.open("flut", bo, pace="daily")
    (mail,) = mails(club, mailbox)
    link, anyone = mail["List-Unsubscribe"].strip("<>"), club.client()
    anyone.get(link)
    assert subscriber.ok("GET", "/me/notices")["mail_confirmed"]
    assert anyone.post(link, content=mail["List-Unsubscribe-Post"]).status_code == 200
    subscriber.open("flut", bo, pace="daily")
    assert mails(club, mailbox) == []


def test_one_click_on_an_older_mail_does_not_claim_to_have_stopped_newer_ones(
    club, subscriber, bo, mailbox
):
    subscriber.open("flut", bo, pace="daily")
    link = mails(club, mailbox)[0]["List-Unsubscribe"].strip("<>")
    subscriber.ok("PUT", "/me/mail", {"address": "ada@work.example.org"})
    club.sql("UPDATE channels SET confirmed = true WHERE kind = 'mail'")
    assert club.client().refused("POST", link) == (409, "other_address")
    assert club.client().refused("POST", f"{link}x") == (404, "not_found")


@pytest.mark.parametrize(
    ("command", "failure", "level", "logged"),
    [("RCPT", "refused", "WARNING", "the recipient"), ("MAIL", "unsent", "ERROR", "--mail-from")],
)
def test_a_550_is_not_retried_and_blames_the_right_party(
    club, clock, ada, mailbox, caplog, command, failure, level, logged
):
    mailbox.answers[command] = "550 <ada@example.org>: no"
    ada.ok("PUT", "/me/mail", {"address": "ada@example.org"})
    club.catch_up()
    mailbox.answers.clear()
    clock.advance(days=1)
    assert mails(club, mailbox) == []
    assert ada.ok("GET", "/me/notices")["mail_failure"] == failure
    (record,) = (each for each in caplog.records if each.name.startswith("tidehall"))
    assert (record.levelname, logged in record.message) == (level, True)
    assert "ada@" not in caplog.text


def test_a_house_whose_name_has_no_dot_pushes_too(tmp_path, clock, pushes):
    public = {"public_url": "https://nas", "push_services": (pushes.origin,)}
    with serve(tmp_path, clock, public=public) as club:
        ada = club.guest("Ada")
        ada.ok("PUT", "/me/push", pushes.subscription())
        ada.open("flut", club.guest("Bo"), pace="daily")
        club.catch_up()
    assert [pushed["title"] for pushed in pushes.received] == ["Your turn in Flut!"]


def test_mail_and_push_are_stopped_by_their_owner(subscriber, pushes):
    subscription = pushes.subscription()
    subscriber.ok("PUT", "/me/push", subscription)
    subscriber.ok("DELETE", "/me/mail")
    subscriber.ok("DELETE", "/me/push", params={"endpoint": subscription["endpoint"]})
    nothing = {"mail": None, "mail_confirmed": False, "mail_failure": None, "push_endpoints": []}
    assert subscriber.ok("GET", "/me/notices") == nothing


@pytest.mark.parametrize(("status", "kept"), [(201, True), (307, True), (410, False)])
def test_a_turn_is_pushed_once_following_no_redirect_and_dropping_what_is_gone(
    club, ada, bo, pushes, status, kept
):
    ada.ok("PUT", "/me/push", pushes.subscription())
    pushes.status = status
    game = ada.open("flut", bo, pace="daily", table=4)
    club.catch_up()
    (pushed,) = pushes.received
    assert pushed["body"] == "It is your turn at table 04."
    assert pushed["path"] == f"/games/{game['id']}"
    assert f"k={ada.ok('GET', '/house')['push_key']}" in pushed["authorization"]
    assert bool(ada.ok("GET", "/me/notices")["push_endpoints"]) == kept


def test_a_broken_address_or_subscription_is_refused(ada, pushes):
    broken = pushes.subscription() | {"keys": {"p256dh": "é", "auth": "AAAA"}}
    assert ada.refused("PUT", "/me/push", broken) == (422, "bad_request")
    assert ada.refused("PUT", "/me/mail", {"address": "ada"}) == (422, "bad_request")
