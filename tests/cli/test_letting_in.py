"""The commands and flags that let people in."""

from datetime import UTC, datetime

from tests.cli.running import error_line, tidehall


def test_the_commands_print_links_that_work(club, ada, tmp_path, clock):
    # A command goes by the machine's clock.
    clock.now = datetime.now(UTC)

    def last_part(*arguments):
        where = ("--data", tmp_path / "data", "--public-url", "https://example.org/games/")
        url = tidehall("admin", *arguments, *where).stdout.strip()
        assert url.startswith("https://example.org/games/")
        return url.rpartition("/")[2]

    olga, stranger = club.first_owner(), club.client()
    code = last_part("invite", "--uses", 3)
    [listed] = olga.ok("GET", "/invitations")["invitations"]
    assert (listed["code"], listed["uses"]) == (code, 3)
    assert stranger.ok("POST", f"/links/{last_part('sign-in-link', 'ada')}", {})["name"] == "Ada"


def test_a_name_for_the_house_that_is_too_long_stops_the_server(tmp_path):
    finished = tidehall("serve", "--data", tmp_path, "--house-name", "x" * 41)
    assert "40 characters at most" in error_line(finished)
