"""`tidehall play`, in the user's own terminal."""

import re
import signal
import termios
from datetime import UTC, datetime

import pytest

from tests.cli.running import COMMAND
from tests.serving import PATIENCE, Clock, serve
from tests.term.emulator import on_pty


@pytest.mark.parametrize("ending", ["qq", "\x03", signal.SIGTERM, signal.SIGHUP])
def test_play_has_the_private_houses_games_and_restores_the_terminal(tmp_path, ending):
    with (
        serve(tmp_path, Clock(datetime.now(UTC))) as served,
        on_pty([*COMMAND, "play", "--data", tmp_path]) as caller,
    ):
        game = served.client().start("flut", "Ada", "Bo")
        caller.sees("Q:uit").press("g1", "Your turn, Ada").press("\r", "Your turn, Bo")
        served.client().fill(game, "a1")
        caller.sees("Your turn, Ada")
        caller.type(ending) if isinstance(ending, str) else caller.process.send_signal(ending)
        caller.to_the_end()
        assert caller.process.wait(PATIENCE) == 0
        assert termios.tcgetattr(caller.descriptor) == caller.settings
        assert re.findall(rb"\x1b\[\?2004(.)", caller.received) == [b"h", b"l"]
        assert caller.received.endswith(b"\x1b[0m\x1b[?1049l")
