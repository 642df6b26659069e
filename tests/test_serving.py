"""The tests' own server says why it could not start."""

import pytest

from tests.serving import serve
from tidehall import Refusal


def test_an_error_while_the_server_starts_is_raised_in_the_test(tmp_path, clock):
    without_a_sender = {"smtp_url": "smtp://127.0.0.1"}
    with (
        pytest.raises(Refusal, match="needs --mail-from"),
        serve(tmp_path, clock, public=without_a_sender),
    ):
        pass
