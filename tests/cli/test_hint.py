import json
import subprocess

from tests.cli.running import COMMAND, error_line, tidehall

LIVE = {"format": 1, "game": "flut", "players": ["Ada", "Bo"], "width": 3, "height": 3}
LIVE |= {"direction": "normal", "borders": True, "pace": "live"}


def record(*buckets, **more):
    moves = [{"seat": n % 2, "action": "fill", "bucket": each} for n, each in enumerate(buckets)]
    return json.dumps(LIVE | {"moves": moves} | more)


def test_the_hint_is_the_flood_that_takes_the_opponents_bucket(tmp_path):
    (tmp_path / "game.json").write_text(record("a1", "b1", "a1", "b1"), encoding="utf-16")
    # This level stops at a fixed depth, long before its time is over.
    said = tidehall("hint", tmp_path / "game.json", "--level", "hard", "--seconds", "600").stdout
    assert said == '{"action": "fill", "bucket": "a1"}\n'


def test_each_line_is_answered_before_the_next_is_read_errors_included():
    over = record(moves=[{"seat": 0, "action": "resign"}])
    questions = [record(), "{", record("a1", "a1"), over, record("b2")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "hint", "-", "--seconds", "0.01"], **pipes) as process:
        answers = []
        for question in questions:
            print(question, file=process.stdin, flush=True)
            answers.append(json.loads(process.stdout.readline()))
    errors = [answer.get("error") for answer in answers]
    assert errors == [None, "bad_record", "not_your_bucket", "game_over", None]
    assert answers[-1]["bucket"] != "b2"


def test_a_daily_hint_is_for_whoever_is_due_first_unless_a_seat_is_named(tmp_path):
    move = {"seat": 0, "action": "fill", "bucket": "a1", "at": "2027-01-05T13:00:00Z"}
    daily = record(pace="daily", timezone="UTC", started="2027-01-05T12:00:00Z", moves=[move])
    for options, seat in (([], 1), (["--seat", "0"], 0)):
        said = tidehall("hint", "-", "--level", "easy", *options, input=daily).stdout
        assert json.loads(said)["seat"] == seat


def test_a_fault_in_a_file_or_an_option_gets_one_line(tmp_path):
    (tmp_path / "game.json").write_text(record("a1", "a1"))
    assert "move 2: a1 belongs" in error_line(tidehall("hint", tmp_path / "game.json"))
    assert "'master'" in error_line(tidehall("hint", "-", "--level", "expert"))
    assert "--seconds" in error_line(tidehall("hint", "-", "--seconds", "nan"))
