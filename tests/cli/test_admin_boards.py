"""`tidehall admin boards`."""

from contextlib import closing

from tests.cli.running import error_line, tidehall
from tests.direct import DirectHouse
from tests.house.bbs.calling import caller
from tidehall.house.bbs import board_secrets, boards


def test_a_sysop_adds_a_board_to_an_empty_folder_and_looks_after_it(tmp_path, clock):
    def admin(*arguments):
        return tidehall("admin", *arguments, "--data", tmp_path / "new")

    added = admin("boards", "add", "Harbour Light")
    assert (added.returncode, added.stderr) == (0, "")
    secret = added.stdout.split()[-1]
    assert "replace-secret" in error_line(admin("boards", "add", "harbour light"))
    with closing(DirectHouse(tmp_path / "new", clock)) as house:
        assert house.read(boards.found_by, secret_digest=board_secrets.digest(secret))
        caller(house, "Bob", "Harbour Light", 7)
        second = caller(house, "Bob", "Harbour Light", 42).account.name
    when = f"{clock.now:%Y-%m-%d %H:%M}"
    assert admin("boards").stdout == f"Harbour Light\tdoor, secret\tcallers: 2\t{when}\n"
    assert "choose one with --id" in error_line(admin("boards", "unlink", "bob"))
    assert "The account Bob keeps its games." in admin("boards", "unlink", "7").stdout
    assert admin("boards", "callers").stdout == f"Bob\tuser 42\t{second}\t{when}\n"
    assert "cannot be locked out" in admin("boards", "remove", "Harbour Light").stdout
    again = admin("boards", "add", "Harbour Light", "--address", "192.0.2.7").stdout
    assert "Callers who get their accounts back: 1." in again
    assert [line.split("\t")[-1] for line in admin("log").stdout.splitlines()] == [
        "added the BBS Harbour Light",
        "unlinked from the BBS Harbour Light, alias: Bob, user: 7",
        "removed the BBS Harbour Light",
        "added the BBS Harbour Light, address: 192.0.2.7",
    ]
