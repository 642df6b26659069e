import json
import subprocess

from tests.cli.running import COMMAND, error_line, tidehall
from tests.samples import CASES, FLUT
from tidehall.records import MAX_BYTES


def saved(tmp_path, record):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record))
    return path


def test_every_case_has_its_expected_result():
    finished = tidehall("replay", "-", input="\n".join(json.dumps(c["record"]) for c in CASES))
    results = map(json.loads, finished.stdout.splitlines())
    for case, result in zip(CASES, results, strict=True):
        assert case["result"].items() <= result.items(), case.get("name", case["record"])
        assert ("error" in result) == ("message" in result)


def test_each_line_is_answered_before_the_next_is_sent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "replay", "-"], **pipes) as process:

        def ask(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert ask("not json")["error"] == "bad_record"
        assert "at most" in ask("x" * 3 * MAX_BYTES)["message"]
        assert ask(json.dumps(FLUT))["levels"] == ["000", "010", "000"]


def test_a_file_is_reported_for_people_without_its_control_characters(tmp_path):
    report = tidehall("replay", saved(tmp_path, FLUT | {"players": ["Ada", "\x1b[2J"]})).stdout
    assert report.splitlines()[-3:] == [
        "0 Ada: 0 points",
        "1 ?[2J: 0 points",
        "Not over after 1 move.",
    ]


def test_an_illegal_move_is_named_in_words_and_in_json(tmp_path):
    finished = tidehall("replay", saved(tmp_path, FLUT | {"moves": FLUT["moves"] * 2}), "--json")
    assert error_line(finished) == "tidehall: move 2: it is another player's turn"
    assert json.loads(finished.stdout)["move"] == 2


def test_a_missing_file_gets_one_line(tmp_path):
    assert "cannot read" in error_line(tidehall("replay", tmp_path / "none.json"))
