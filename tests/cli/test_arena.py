import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.cli.running import COMMAND, error_line, run_process, tidehall
from tests.term.emulator import on_pty
from tidehall.arena import matches
from tidehall.arena.standings import standings, wilson
from tidehall.records import Record

FIRST_LEGAL = """
for line in sys.stdin:
    asked = json.loads(line)
    assert not {"cards", "layout"} & set(asked) and asked["phrase"] is None
    assert [view["seq"] for view in asked["views"]] == list(range(asked["seq"] + 1))
    print(json.dumps({"action": "pick", "square": asked["legal"][0]}), flush=True)
"""


def program(source):
    return "cmd:" + shlex.join([sys.executable, "-c", f"import json, os, sys, time\n{source}"])


def play(*players, games=2, start=None, timeout=20):
    start = start or matches.flut_boards(len(players), [(4, 4)])
    return list(matches.run(matches.Match(players, start, games, 0.01, timeout)))


def test_a_level_plays_tidehall_hint_as_an_outside_program(tmp_path):
    outsider = "cmd:" + shlex.join([*COMMAND, "hint", "-", "--level", "beginner"])
    options = ("--games", 8, "--size", "4x5,6", "--borders", "no", "--seed", 1, "--jobs", 2)
    finished = tidehall("arena", "hard", outsider, *options, "--records", tmp_path, "--json")
    report = json.loads(finished.stdout)
    records = [Record.loads(path.read_bytes()) for path in sorted(tmp_path.iterdir())]
    won = sum(each.replay().winners == (each.players.index("hard"),) for each in records)
    assert (report["players"][0]["wins"], report["forfeits"]) == (won, [])
    boards = [
        (each.players[0], each.start.board.width, each.start.board.direction) for each in records
    ]
    assert len(set(boards)) == 8
    assert not any(each.start.board.borders for each in records)


def test_at_a_terminal_there_is_a_bar_then_a_table_and_no_record_is_overwritten(tmp_path):
    (tmp_path / "0001.json").write_text("mine")
    players = ("hard", "easy", "easy", "--games", "3", "--size", "4", "--records", str(tmp_path))
    with on_pty([*COMMAND, "arena", *players]) as caller:
        caller.sees("The records are in")
        for shown in ("####]  3/3", "95% interval", "easy 2"):
            caller.sees(shown)
    assert (tmp_path / "0001.json").read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 4


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("input(); 1 / 0", "exited with status 1: ZeroDivisionError"),
        ("os.kill(os.getpid(), 9)", "was killed by signal 9"),
        ("input(); print('c3', flush=True); input()", "which is not JSON"),
        ("input(); print('[1]', flush=True); input()", "not a JSON object"),
        ("input(); print('{}', flush=True); input()", '"action" is missing'),
        ("input(); print('x' * 10**6, flush=True); input()", "a line of more than 65536 bytes"),
        (
            "for _ in sys.stdin: print(json.dumps({'action': 'fill', 'bucket': 'k9'}), flush=True)",
            "moved illegally: k9 is off the board",
        ),
    ],
)
def test_a_faulty_program_loses_each_game_with_the_reason(source, reason):
    results = play("easy", program(source))
    assert [each.score for each in standings("ab", results)] == [1, 0]
    for result in results:
        assert reason in result.played.record.to_json()["forfeits"][0]["reason"]


def test_a_program_that_hangs_is_stopped_and_the_others_play_on():
    (result,) = play(program("time.sleep(600)"), "easy", "easy", games=1, timeout=0.2)
    assert "gave no answer in 0.2 s" in result.played.forfeits[0].reason
    assert result.played.record.replay().outcome.reason in ("unreachable", "tie")


def test_a_conflux_program_is_sent_its_views_and_no_secret():
    for result in play("master", program(FIRST_LEGAL), start=matches.conflux_deals):
        assert result.played.forfeits == ()
        assert Record.loads(result.played.record.dumps()).replay().over


def test_a_conflux_game_that_never_ends_is_a_draw(monkeypatch):
    monkeypatch.setattr("tidehall.arena.games.MAX_MOVES", 12)
    results = play(program(FIRST_LEGAL), program(FIRST_LEGAL), start=matches.conflux_deals)
    assert [each.draws for each in standings("ab", results)] == [2, 2]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["easy"], "two players"),
        (["easy", "easy", "easy", "--game", "conflux"], "two players"),
        (["easy", "easy", "--game", "conflux", "--size", "3"], "for Flut!"),
        (["easy", "expert"], "expert"),
        (["easy", "cmd:no-such-program --fast"], "no-such-program"),
        (["easy", "easy", "--size", "12x3"], "12x3"),
        (["easy", "easy", "--records", __file__], "--records"),
    ],
)
def test_a_mistaken_command_gets_one_line(tmp_path, arguments, named):
    assert named in error_line(tidehall("arena", *arguments, "--data", tmp_path))


def test_the_interval_is_wilsons():
    assert wilson(0.7, 100) == pytest.approx((0.6042, 0.7811), abs=1e-4)
    assert wilson(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_the_manuals_program_plays_without_a_fault():
    page = (Path(__file__).parents[2] / "docs/bot-authors.md").read_text(encoding="utf-8")
    source = re.search(r"```python\n(.*?)```", page, re.S)[1]
    assert [result.played.forfeits for result in play("easy", program(source))] == [(), ()]


def test_a_programs_standard_error_is_shown_on_request(tmp_path):
    chatty = program("print('thinking', file=sys.stderr)")
    for more in ([], ["--stderr"]):
        finished = run_process(
            *COMMAND, "arena", "easy", chatty, "--games", 1, "--data", tmp_path, *more
        )
        assert ("thinking" in finished.stderr) == bool(more)
