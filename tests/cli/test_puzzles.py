import json

from tests.cli.running import error_line, tidehall

SAYINGS = 'Title\r\nPhrase;Category\r\nDéjà vu again;French\r\nshort;\r\n"Say ""cheese"" now";\r\n'


def test_check_prints_the_phrases_and_reports_the_rest(tmp_path):
    (file := tmp_path / "pack.csv").write_bytes(SAYINGS.encode("utf-16"))
    checked = tidehall("puzzles", "check", file)
    assert (checked.returncode, checked.stdout) == (0, 'Déjà vu again\nSay "cheese" now\n')
    assert checked.stderr == 'line 4: "short": too short: it needs 8 letters, and has 5\n'


def test_a_pack_is_added_listed_and_removed(tmp_path, served, home):
    def puzzles(*arguments, **options):
        return tidehall("puzzles", *arguments, "--data", tmp_path / "data", **options)

    (file := tmp_path / "Week 1.csv").write_bytes(SAYINGS.encode("cp1252"))
    assert puzzles("add", file).stdout.startswith('"Week 1" has 2 phrases, in English.')
    (before,) = home.ok("GET", "/puzzles")["packs"]
    printed = puzzles("list", "week 1").stdout
    assert "--replace" in error_line(puzzles("add", "-", "--name", "Week 1", input=printed))
    assert puzzles("add", "-", "--name", "Week 1", "--replace", input=printed).returncode == 0
    assert home.ok("GET", "/puzzles")["packs"] == [before]
    assert puzzles("list").stdout == "Week 1\ten\t2\tFrench\n"
    assert puzzles("remove", "Week 1").returncode == 0
    assert home.ok("GET", "/puzzles")["packs"] == []


def test_a_command_speaks_the_locales_language_unless_told_otherwise(tmp_path):
    german, missing = {"LANG": "de_AT.UTF-8"}, tmp_path / "missing"
    assert "lässt sich nicht lesen" in error_line(tidehall("puzzles", "check", missing, env=german))
    told = tidehall("--language", "en", "puzzles", "check", missing, env=german)
    assert "cannot read" in error_line(told)


def test_records_and_settings_survive_a_word_processor(tmp_path):
    record = """{“format”: 1, “game”: “flut”, “players”: [“Ada”, “Bo”], “width”:\xa03, “height”: 3,
        “direction”: “normal”, “borders”: true, “pace”: “live”, “moves”: []}"""
    (tmp_path / "record.json").write_bytes(record.encode("cp1252"))
    (tmp_path / "tidehall.toml").write_bytes("Language = „de “\r".encode("utf-16"))
    arguments = ("replay", tmp_path / "record.json", "--data", tmp_path)
    assert json.loads(tidehall(*arguments, "--json").stdout)["levels"] == ["000"] * 3
    assert tidehall(*arguments).stdout.endswith("Nach 0 Zügen noch nicht zu Ende.\n")
