"""Signing in by an SSH key."""

from base64 import b64encode

import pytest

from tests.direct import refused
from tidehall.house.accounts import identities

KEY = b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + bytes(32)
LINE = f"ssh-ed25519 {b64encode(KEY).decode()} ada@laptop"


@pytest.mark.both_databases
def test_an_ssh_key_is_kept_once_by_its_fingerprint_until_it_is_removed(ada):
    for _ in range(2):
        ada.write(identities.add_ssh_key, LINE)
    assert ada.read(identities.ssh_keys) == [identities.fingerprint(KEY)]
    ada.write(identities.remove_ssh_keys)
    assert ada.read(identities.ssh_keys) == []


def test_what_is_not_a_public_key_is_refused(ada):
    for line in ("", "ssh-ed25519 ???", LINE.replace("ssh-ed25519", "ssh-rsa")):
        with refused("bad_request"):
            ada.write(identities.add_ssh_key, line)
