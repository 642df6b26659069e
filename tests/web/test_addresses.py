"""Which address a visitor is counted under, and which one phones are given."""

import pytest

from tests.serving import serve
from tidehall.house import rate_limits
from tidehall.web import addresses


@pytest.fixture
def two_sign_ups(monkeypatch):
    monkeypatch.setattr(rate_limits, "SIGN_UPS", rate_limits.Rate(2, rate_limits.SIGN_UPS.period))


def sign_ups(served, *forwarded_for):
    return [
        served.client()
        .post("/guests", json={"name": f"G{n}"}, headers={"X-Forwarded-For": each})
        .status_code
        for n, each in enumerate(forwarded_for)
    ]


@pytest.fixture
def proxied(tmp_path, clock):
    with serve(tmp_path, clock, public={"public_url": "https://games.example.org"}) as served:
        yield served


def test_behind_a_proxy_each_visitor_has_their_own_limit(proxied, two_sign_ups):
    # A visitor can put anything in front of what the proxy adds.
    visitors = ("192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2")
    assert sign_ups(proxied, *visitors) == [201, 201, 429, 201]


def test_an_ipv6_network_counts_as_one_visitor(proxied, two_sign_ups):
    assert sign_ups(proxied, "2001:db8::1", "2001:db8::2", "2001:db8::3") == [201, 201, 429]


def test_without_a_proxy_x_forwarded_for_is_ignored_with_one_warning(club, two_sign_ups, caplog):
    assert sign_ups(club, "192.0.2.1", "192.0.2.2", "192.0.2.3") == [201, 201, 429]
    (warning,) = caplog.messages
    assert warning.startswith("127.0.0.1 sends X-Forwarded-For")
    assert "--trusted-proxies" in warning


def test_a_trusted_proxy_brings_no_warning(proxied, caplog):
    assert sign_ups(proxied, "192.0.2.9, 192.0.2.1", "2001:db8::1") == [201, 201]
    assert caplog.messages == []


def test_rate_limits_can_be_switched_off(tmp_path, clock, two_sign_ups):
    with serve(tmp_path, clock, public={}, rate_limits=False) as served:
        assert sign_ups(served, "a", "b", "c") == [201] * 3


@pytest.mark.parametrize(
    ("found", "chosen"),
    [
        (["127.0.0.1", "172.17.0.1", "192.168.1.20"], "192.168.1.20"),
        (["127.0.0.1", "169.254.3.4", "192.0.2.7"], "192.0.2.7"),
        (["127.0.0.1"], "127.0.0.1"),
    ],
)
def test_phones_are_given_the_address_on_the_home_network(found, chosen):
    assert addresses.lan_address(found) == chosen
