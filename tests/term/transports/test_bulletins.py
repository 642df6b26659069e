import os

from tests.cli.running import error_line, tidehall


def test_a_killed_doors_temporary_file_is_cleared_away_and_no_other(tmp_path):
    (out := tmp_path / "out").mkdir()
    for name in ("news.123.tmp", "news.mine.tmp", "menu.123.tmp"):
        (out / name).touch()
        os.utime(out / name, (0, 0))
    (out / "news.456.tmp").write_text("Another node is writing this.")
    assert tidehall("door", "--bulletins", out, "--data", tmp_path / "data").returncode == 0
    left = {each.name for each in out.glob("*.tmp")}
    assert left == {"news.mine.tmp", "menu.123.tmp", "news.456.tmp"}


def test_a_bulletin_that_cannot_be_replaced_leaves_no_temporary_file(tmp_path):
    (tmp_path / "out/rankings.ans").mkdir(parents=True)
    failed = tidehall("door", "--bulletins", tmp_path / "out", "--data", tmp_path / "data")
    assert "cannot write" in error_line(failed)
    assert [each.name for each in (tmp_path / "out").iterdir()] == ["rankings.ans"]
