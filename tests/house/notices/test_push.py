"""Checking a subscription. Nothing is sent."""

from base64 import urlsafe_b64encode

import pytest
from py_vapid import Vapid

from tests.direct import refused
from tidehall.house.notices import push


@pytest.fixture
def pushing(house):
    return push.Push(house.write(push.signing_key), "mailto:house@example.org")


@pytest.fixture
def keys(pushing):
    """Any point on the curve will do as the browser's key."""
    return {"p256dh": pushing.public_key, "auth": urlsafe_b64encode(bytes(16)).decode()}


@pytest.mark.both_databases
def test_the_signing_key_is_made_once(house, pushing):
    house.restart()
    assert house.write(push.signing_key) == pushing.key


def test_only_the_browsers_push_services_are_accepted(pushing, keys):
    for known in (
        "https://fcm.googleapis.com/fcm/send/abc:def",
        "https://jmt17.google.com/fcm/send/abc:def",
        "https://updates.push.services.mozilla.com/wpush/v2/abc",
        "https://web.push.apple.com/abc",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb",
    ):
        pushing.check(known, keys)
    for unknown in (
        "https://sites.google.com/fcm/send/abc",
        "http://fcm.googleapis.com/abc",
        "https://fcm.googleapis.com.example.org/abc",
        "https://fcm.googleapis.com@example.org/abc",
        "https://example.org/.push.apple.com/abc",
        "https://fcm.googleapis.com:8443/abc",
    ):
        with refused("bad_request"):
            pushing.check(unknown, keys)


@pytest.mark.parametrize("broken", [{"p256dh": "é"}, {"auth": "AAAA"}])
def test_a_subscription_with_broken_keys_is_refused(pushing, keys, broken):
    with refused("bad_request"):
        pushing.check("https://web.push.apple.com/abc", keys | broken)


NOBODY = "mailto:tidehall@example.org"


@pytest.mark.parametrize(
    ("sender", "site_url", "contact"),
    [
        ("house@Example.com", "https://nas", "mailto:house@Example.com"),
        ("house@nas.local", "https://games.example.com:8443", "https://games.example.com"),
        (None, "https://xn--kln-sna.example.com", "https://xn--kln-sna.example.com"),
        (None, "https://nas", NOBODY),
        (None, "https://[::1]:8443", NOBODY),
        (None, "https://[fd00::1]", NOBODY),
        (None, "https://192.168.1.2", NOBODY),
        (None, "https://localhost", NOBODY),
        (None, "https://nas.home.arpa", NOBODY),
        (None, "http://games.example.com", NOBODY),
    ],
)
def test_the_contact_is_public_and_one_that_the_library_signs(sender, site_url, contact):
    assert push.contact_for(sender, site_url) == contact
    vapid = Vapid()
    vapid.generate_keys()
    assert vapid.sign({"sub": contact, "aud": "https://push.example.org"})["Authorization"]
