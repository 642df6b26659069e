import sys
from types import SimpleNamespace

import pytest
import uvloop

from tests.cli.running import tidehall
from tidehall.cli import opening


@pytest.mark.parametrize("command", [["--no-browser"], ["serve"]])
def test_on_windows_both_houses_listen_with_winloop(tmp_path, monkeypatch, command):
    made = []

    def new_event_loop():
        made.append(uvloop.new_event_loop())
        return made[-1]

    monkeypatch.setattr(opening, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "winloop", SimpleNamespace(new_event_loop=new_event_loop))
    with pytest.raises(AssertionError, match="started a server"):
        tidehall(*command, "--data", tmp_path, "--port", 0)
    assert len(made) == 1
