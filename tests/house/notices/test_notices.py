import re

import pytest

from tests.mocks import mail_server, push_service
from tests.serving import serve
from tidehall import Refusal
from tidehall.house.notices.push import Push


@pytest.fixture
def mailbox():
    with mail_server() as box:
        yield box


@pytest.fixture
def pushes():
    with push_service() as service:
        yield service


@pytest.fixture
def start(tmp_path, clock, mailbox, pushes):
    reach = {
        "smtp_url": f"smtp://127.0.0.1:{mailbox.port}",
        "mail_from": "house@example.org",
        "push_services": (pushes.origin,),
    }
    return lambda: serve(tmp_path, clock, public=reach, timezone="Europe/Berlin")


@pytest.fixture
def club(start):
    with start() as served:
        yield served


def mails(club, mailbox):
    club.catch_up()
    return mailbox.take()


def subscribe(club, mailbox, client):
    client.ok("PUT", "/me/mail", {"address": "ada@example.org"})
    (mail,) = mails(club, mailbox)
    club.client().ok("POST", re.search(r"/mail/confirm/\S+", mail.get_content())[0])


def test_an_address_gets_no_notice_until_it_is_confirmed(club, ada, bo, mailbox):
    ada.ok("PUT", "/me/mail", {"address": "ada@example.org"})
    ada.open("flut", bo, pace="daily")
    assert [mail["Subject"] for mail in mails(club, mailbox)] == [
        "Confirm your address for Tidehall"
    ]


@pytest.mark.parametrize("address", ["ada", "a@b.org, c@d.org", "a@b.org\r\nBcc: c@d.org"])
def test_only_a_single_plain_address_is_taken(ada, address):
    assert ada.refused("PUT", "/me/mail", {"address": address}) == (422, "bad_request")


def test_one_address_cannot_be_flooded_with_confirmations(club):
    askers = [club.guest(f"Guest {n}") for n in range(6)]
    statuses = [
        each.put("/me/mail", json={"address": "x@example.org"}).status_code for each in askers
    ]
    assert statuses == [204] * 5 + [429]


def test_a_turn_is_told_once_also_across_restarts(start, clock, mailbox, pushes):
    with start() as club:
        ada, bo = club.guest("Ada"), club.guest("Bo")
        game = ada.fill(ada.open("flut", bo, pace="daily", table=4), "a1")
        subscribe(club, mailbox, ada)
        ada.ok("PUT", "/me/push", pushes.subscription())
        key = ada.ok("GET", "/house")["push_key"]
    for _ in range(2):
        clock.advance(days=1)
        with start() as club:
            club.catch_up()

    (mail,), (pushed,) = mailbox.take(), pushes.received
    assert (mail["To"], mail["Subject"]) == ("ada@example.org", "Your turn in Flut!")
    assert f"/games/{game['id']}" in mail.get_content()
    assert (pushed["body"], pushed["path"]) == (
        "It is your turn at table 04.",
        f"/games/{game['id']}",
    )
    assert f"k={key}" in pushed["authorization"]


def test_a_player_is_warned_once_three_days_before_running_out(club, ada, bo, clock, mailbox):
    ada.open("flut", bo, pace="daily")
    subscribe(club, mailbox, ada)
    clock.advance(days=11, seconds=-1)
    assert mails(club, mailbox) == []
    clock.advance(seconds=1)
    (warning,) = mails(club, mailbox)
    assert "by 2027-01-19 21:00 CET, or you resign" in warning.get_content()
    clock.advance(days=2)
    assert mails(club, mailbox) == []


def test_a_mail_is_retried_unless_the_player_has_filled_meanwhile(club, ada, bo, clock, mailbox):
    subscribe(club, mailbox, ada)
    mailbox.answer = "451 Try again later"
    first, *_ = (ada.open("flut", bo, pace="daily") for _ in range(3))
    club.catch_up()
    mailbox.answer = "250 OK"
    ada.fill(first, "a1")
    clock.advance(minutes=1)
    (mail,) = mails(club, mailbox)
    assert re.findall(r"table (\d+)", mail.get_content()) == ["02", "03"]


def test_a_mail_programs_one_click_unsubscribes(club, ada, bo, mailbox):
    subscribe(club, mailbox, ada)
    ada.open("flut", bo, pace="daily")
    (mail,) = mails(club, mailbox)
    link, anyone = mail["List-Unsubscribe"].strip("<>"), club.client()
    anyone.get(link)
    assert ada.ok("GET", "/me/notices")["mail_confirmed"]
    assert anyone.post(link, content=mail["List-Unsubscribe-Post"]).status_code == 200
    ada.open("flut", bo, pace="daily")
    assert mails(club, mailbox) == []


def test_a_subscription_that_is_gone_is_dropped(club, ada, bo, pushes):
    ada.ok("PUT", "/me/push", pushes.subscription())
    pushes.status = 410
    ada.open("flut", bo, pace="daily")
    club.catch_up()
    assert ada.ok("GET", "/me/notices")["push_endpoints"] == []


def test_a_push_services_redirect_is_not_followed(club, ada, bo, pushes):
    ada.ok("PUT", "/me/push", pushes.subscription())
    pushes.status = 307
    ada.open("flut", bo, pace="daily")
    club.catch_up()
    assert len(pushes.received) == 1


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc:def", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2Bb", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com.example.org/abc", False),
        ("https://fcm.googleapis.com@example.org/abc", False),
        ("https://example.org/.push.apple.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
    ],
)
def test_only_the_browsers_push_services_are_accepted(pushes, endpoint, known):
    # This only checks the address; nothing is sent.
    try:
        Push("", "").check(**pushes.subscription(endpoint))
    except Refusal:
        assert not known
    else:
        assert known


def test_a_subscription_with_broken_keys_is_refused(ada, pushes):
    broken = pushes.subscription() | {"keys": {"p256dh": "é", "auth": "AAAA"}}
    assert ada.refused("PUT", "/me/push", broken) == (422, "bad_request")
