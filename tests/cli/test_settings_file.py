"""Settings from a file, the environment and the command line."""

import os

import pytest

from tests.cli.running import error_line, started, tidehall
from tidehall import Refusal
from tidehall.cli import command, settings_file


def read_settings(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return settings_file.read(
        path, command.make_context("tidehall", ["--data", str(path.parent), "serve"])
    )


def test_a_flag_beats_the_environment_which_beats_the_file(tmp_path):
    (tmp_path / "tidehall.toml").write_text(
        'port = 0\ntables = 7\nmove-seconds = 70\nholiday_days = 7\ncharset = "ascii"\n'
    )
    environment = os.environ | {
        "TIDEHALL_MOVE_SECONDS": "80",
        "TIDEHALL_HOLIDAY_DAYS": "8",
        "TIDEHALL_TABELS": "1",
    }
    with started("--data", tmp_path, "serve", "--holiday-days", 9, env=environment) as (
        server,
        client,
    ):
        house = client.ok("GET", "/house")
        assert (house["tables"], house["move_seconds"], house["holiday_days"]) == (7, 80, 9)
        assert (
            "TIDEHALL_TABELS is not a setting; did you mean TIDEHALL_TABLES?"
            in server.stderr.readline()
        )


def test_a_data_folder_in_a_settings_file_is_relative_to_that_file(tmp_path, served):
    (tmp_path / "house.toml").write_text('data = "data"')
    assert "Home" in tidehall("--config", tmp_path / "house.toml", "admin", "accounts").stdout
    assert "cannot read" in error_line(tidehall("serve", "--config", tmp_path / "missing.toml"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, end):
    text = end.join(
        ["# Grüße", 'Board = "Köln"', "rate-limits = false", 'push-service = ["a", "b"]']
    )
    expected = {"board": "Köln", "rate_limits": False, "push_service": ("a", "b")}
    assert read_settings(tmp_path / "house.toml", text, encoding) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('timezome = "UTC"', "timezome.* is not a setting; did you mean timezone"),
        ('timezone = "Berlin"', "timezone: .*Berlin.* is not a time zone"),
        ("tables = 1.5", "tables: '1.5' is not a valid integer"),
        ("port = true", "port: 'true' is not a valid integer"),
        ("port = 99999", "port: 99999 is not in the range"),
        ("[serve]\nport = 1", "serve.* is a table"),
        ("\nhost = 0.0.0.0", "not TOML.*line 2"),
        ("#" * 70_000, "64 KB at most"),
    ],
    ids=range(8),
)
def test_a_mistake_in_the_file_is_named(tmp_path, text, said):
    with pytest.raises(Refusal, match=f"house.toml.*{said}"):
        read_settings(tmp_path / "house.toml", text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('data = "~no-such-user/x"', 'data: "~no-such-user" is not a user\'s home folder'),
        (r'data = "~a\u0000/x"', "data: .* is not a user's home folder"),
        (r'data = "a\u0000b"', "data: it holds a NUL"),
        (r'host = "a\u0000b"', "host: it holds a NUL"),
        ("port = " + "9" * 5000, "line 1 is longer than 4096 characters"),
        ("port = 0x" + "f" * 4000, "port: the number is too large"),
        ("port = " + "[" * 5000, "line 1 is longer than 4096 characters"),
        ("port = " + "[\n" * 5000, "too many brackets"),
        ("port = " + "{a=" * 1000, "too many brackets"),
        (f"port = [[0x{'f' * 4000}]]", "port: a list may hold only text and numbers"),
        ("a." * 30_000 + "a = 1", "line 1 is longer than 4096 characters"),
    ],
    ids=range(11),
)
def test_an_outlandish_value_in_the_file_is_named(tmp_path, text, said):
    with pytest.raises(Refusal, match=f"house.toml.*{said}"):
        read_settings(tmp_path / "house.toml", text)


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("port", "9" * 5000, "4,096 characters at most"),
        ("timezone", "[" * 5000, "4,096 characters at most"),
        ("timezone", "a/" * 2000 + "a", "is not a time zone"),
        ("data", "x" * 300, "too long"),
        ("data", "a/" * 1500, "100 folders at most"),
        ("database", "sqlite:///" + "x" * 300, "too long"),
        ("config", "x" * 300, "too long"),
        ("host", "ü" * 100, "neither an IP address nor a machine's name"),
        ("metrics-host", "..", "neither an IP address nor a machine's name"),
        ("mail-from", "\udcff@example.org", "bytes that are not text"),
    ],
    ids=range(10),
)
def test_an_outlandish_flag_or_variable_is_named(tmp_path, name, value, said):
    usual = {"TIDEHALL_DATA": str(tmp_path), "TIDEHALL_PORT": "0"}
    variable = {f"TIDEHALL_{name.upper().replace('-', '_')}": value}
    assert said in error_line(tidehall("serve", f"--{name}", value, env=usual))
    assert said in error_line(tidehall("serve", env=usual | variable))
