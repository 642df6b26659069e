"""`tidehall admin`, beside a running server."""

import sys

import pytest

from tests.cli.running import error_line, tidehall
from tests.serving import PATIENCE, serve
from tests.term.emulator import on_pty


@pytest.fixture
def admin(club, tmp_path):
    def run(*arguments, **options):
        finished = tidehall("admin", *arguments, "--data", tmp_path / "data", **options)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout

    return run


def test_the_home_account_is_locked_until_admin_gives_it_a_password(tmp_path, clock):
    with serve(tmp_path, clock) as private:
        game = private.client().start("flut", "Ada", "Bo")
    with serve(tmp_path, clock, public={}) as public:
        visitor = public.client()
        assert visitor.refused_move(game, "fill", bucket="a1") == (401, "unauthorized")
        said = tidehall("--data", tmp_path, "admin", "reset-password", "home").stdout
        signed_in = visitor.ok("POST", "/session", {"name": "Home", "password": said.split()[-1]})
        assert public.client(signed_in["token"]).fill(game, "a1")["seq"] == 1


def test_a_reset_password_ends_every_token(club, ada, admin):
    admin("reset-password", "Ada", "--stdin", input="a new secret\n")
    assert ada.refused("GET", "/me") == (401, "unauthorized")
    assert club.client().ok("POST", "/session", {"name": "Ada", "password": "a new secret"})


def test_the_operator_removes_a_post_and_mutes_its_author(ada, admin):
    ada.ok("POST", "/wall", {"text": "Rude"})
    admin("remove-post", admin("posts").split()[0])
    admin("mute", "ada")
    assert ada.ok("GET", "/wall")["posts"] == []
    assert ada.refused("POST", "/wall", {"text": "Ruder"}) == (403, "muted")
    assert "Ada\tguest\tmuted" in admin("accounts")


def test_a_ban_resigns_the_accounts_games_and_locks_it_out_until_a_pardon(ada, bo, admin, tmp_path):
    game = ada.open("flut", bo, pace="daily")
    admin("ban", "Ada")
    assert "pardon" in error_line(tidehall("admin", "mute", "Ada", "--data", tmp_path / "data"))
    assert ada.refused("GET", "/me") == (403, "banned")
    assert bo.show(game)["winners"] == [1]
    admin("pardon", "Ada")
    assert ada.ok("GET", "/me")["name"] == "Ada"


def test_void_ends_a_running_game_and_takes_a_finished_one_out_of_the_scores(ada, bo, admin):
    running, won = ada.open("flut", bo, pace="daily"), bo.move(ada.open("conflux", bo), "resign")
    with bo.events(running) as views:
        next(views)
        admin("void", running["id"])
        assert next(views)["status"] == "discarded"
    admin("void", won["number"])
    assert ada.ok("GET", "/conflux/top-ten?ledger=live")["reigns"] == []
    assert ada.ok("GET", "/tables")["tables"][0]["state"] == "empty"


def test_admin_names_what_it_cannot_find(club, tmp_path):
    assert "no account called Zed" in error_line(
        tidehall("admin", "ban", "Zed", "--data", tmp_path / "data")
    )
    assert "no house in" in error_line(tidehall("admin", "accounts", "--data", tmp_path / "typo"))


def test_stored_names_that_look_alike_are_told_apart_by_number(club, ada, bo, cy, admin, tmp_path):
    club.sql("UPDATE accounts SET name = ?, name_key = ? WHERE name = 'Bo'", "Ad\u0430", "ad\u0430")
    bo.ok("POST", "/wall", {"text": "Rude"})
    assert admin("accounts").splitlines() == [
        "Ada\tguest\tgood\tnumber 2: Ada",
        "Ad\u0430\tguest\tgood\tnumber 3: Ad<U+0430>",
        "Cy\tguest\tgood",
        "Home\tlocked\tgood",
    ]
    assert admin("posts").endswith("Rude\tnumber 3: Ad<U+0430>\n")
    admin("ban", "--number", "3")
    assert (bo.refused("GET", "/me"), ada.ok("GET", "/me")["name"]) == ((403, "banned"), "Ada")
    by_name = tidehall("admin", "mute", "Ada", "--data", tmp_path / "data")
    assert "This is number 2: Ada." in by_name.stderr
    command = [sys.executable, "-m", "tidehall", "admin", "ban", "Ada", "--data", tmp_path / "data"]
    with on_pty(command) as operator:
        operator.answer("Go on with this account?", "")
        assert operator.process.wait(PATIENCE) != 0
    assert ada.ok("GET", "/me")["muted"]
    for number, cause in (("9", "no account number 9"), ("Ada", "not a valid integer")):
        finished = tidehall("admin", "ban", "--number", number, "--data", tmp_path / "data")
        assert cause in finished.stderr


def test_the_owners_commands_are_logged(club, ada, bo, admin, tmp_path):
    assert admin("promote", "ada") == "Ada is an owner.\n"
    assert "Ada\tguest\tgood\t\towner\nBo\tguest\tgood\n" in admin("accounts")
    assert admin("rename", "Bo", "Bob") == "Bo is called Bob.\n"
    assert admin("new-season", "daily") == "Season 2 of the daily Rankings has begun.\n"
    assert "--yes" in tidehall("admin", "delete", "Bob", "--data", tmp_path / "data").stderr
    assert bo.ok("GET", "/me")["name"] == "Bob"
    admin("delete", "Bob", "--yes")
    assert "no owner left" in tidehall("admin", "demote", "Ada", "--data", tmp_path / "data").stderr
    assert [line.split("\t")[1:] for line in admin("log", "--limit", 4).splitlines()] == [
        ["(command)", "rename", "(deleted)", ""],
        ["(command)", "new_season", "", "ledger: daily, season: 2"],
        ["(command)", "delete", "(deleted)", ""],
        ["(command)", "demote", "Ada", ""],
    ]
