import json

from tests.cli.running import error_line, tidehall

SAYINGS = 'Title\r\nPhrase;Category\r\nDéjà vu again;French\r\nshort;\r\n"Say ""cheese"" now";\r\n'


def test_check_prints_the_phrases_and_reports_the_rest(tmp_path):
    (file := tmp_path / "pack.csv").write_bytes(SAYINGS.encode("utf-16"))
    checked = tidehall("puzzles", "check", file)
    assert (checked.returncode, checked.stdout) == (0, 'Déjà vu again\nSay "cheese" now\n')
    assert checked.stderr.splitlines() == [
        'Read with: --separator semicolon --header --column "Phrase" --category-column "Category"',
        'line 4: "short": too short: it needs 8 letters, and has 5',
    ]


def test_the_guesses_are_shown_as_the_options_that_overrule_them(tmp_path):
    (file := tmp_path / "words.txt").write_bytes("breakfast\tFrühstück".encode("cp1252"))
    guessed = tidehall("puzzles", "check", file)
    assert guessed.stdout == "breakfast\n"
    assert guessed.stderr.splitlines() == [
        "Read with: --encoding cp1252 --separator tab --no-header --column 1",
        "Note: no header says where the phrases are, so column 1 was taken",
    ]
    chosen = tidehall("puzzles", "check", file, "--column", "2", "--encoding", "cp1251")
    assert chosen.stdout == "Frühstück".encode("cp1252").decode("cp1251") + "\n"
    assert 'no column "3"' in error_line(tidehall("puzzles", "check", file, "--column", "3"))


def test_a_listed_pack_reads_back_the_same_and_stays_text_in_a_spreadsheet(tmp_path, served, home):
    def puzzles(*arguments, **options):
        return tidehall("puzzles", *arguments, "--data", tmp_path / "data", **options).stdout

    rows = [
        {"phrase": "# of the beast", "category": "@home", "also": ["+666", "Six"]},
        {"phrase": "=HYPERLINK(A1)", "category": "", "also": []},
    ]
    home.ok("POST", "/packs?name=%3D1&format=rows", rows)
    printed = puzzles("list", "=1")
    assert printed.splitlines() == [
        "phrase\tcategory\talso",
        "'# of the beast\t'@home\t'+666; Six",
        "'=HYPERLINK(A1)\t\t",
    ]
    assert puzzles("list") == "'=1\ten\t2\t'@home\n"
    puzzles("add", "-", "--name", "Copy", input=printed)
    assert home.ok("GET", "/packs/2")["phrases"] == rows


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
