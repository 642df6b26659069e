"""The Players screen, a player's page, ratings after a game, and the house's welcome."""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from tests.serving import serve
from tests.term.emulator import by_telnet, line_by_line
from tests.term.sample import PASSWORD
from tidehall.house.accounts.credentials import Credential
from tidehall.house.games.outcomes import WinsAndLosses
from tidehall.house.players.pages import PlayersHallEntry, PlayersReign
from tidehall.term.call import Call
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import Terminal
from tidehall.term.screens.players import record
from tidehall.term.visit import visit

WIDE = "龍" * 24


def play_twice_each(first, second):
    """Enough of a game for it to be rated."""
    game = first.open("flut", second)
    for player, bucket in ((first, "a1"), (second, "c3")) * 2:
        player.fill(game, bucket)
    return game


def test_from_a_result_to_the_opponents_page_and_a_challenge(member, bo, caller):
    game = play_twice_each(member, bo)
    caller.press("g1", "rated, 2 min a move")
    bo.move(game, "resign")
    caller.sees("Your rating: 1530? (+30)").sees("Ada wins.")
    assert [row[68:72].strip() for row in caller.rows[2:4]] == ["+30", "-30"]
    assert "Elo Score" in caller.rows[0]

    caller.press("o", "[2] Bo  1500? -30").press("2", "B:lock")
    assert "You lead 1–0." in caller.text
    assert caller.rows[6].split() == ["Flut!", "1470?", "2", "1470", "0", "0", "1"]
    assert caller.rows[10].split()[2:] == ["Flut!", "loss", "-30", "against", "Ada"]
    caller.press("1", "Bo has resigned.").press("q", "Recent games")

    caller.type("cc\r\r\r")
    caller.sees("asked     Bo").press("q", "Recent games").type("b")
    caller.answer("Block Bo?", "y").sees("Blocked.")
    assert bo.refused_act(game, "rematch")[1] == "not_offered"
    caller.press("b", "Bo is no longer blocked.").sees("C:hallenge")


def test_the_lists_lead_to_players_and_a_caller_can_hide(club, member, caller):
    wide = club.guest(WIDE)
    wide.move(play_twice_each(member, wide), "resign")
    for number in range(13):
        club.guest(f"Guest {number:02}").ok("GET", "/me")
    caller.press("t", "P:layer ratings").press("p", "Nobody has played a rated game yet.")
    caller.press("f", f"2.    1470?      1  [2] {WIDE}").press("qq", "Your games")

    caller.press("r", "[1] Ada").press("h", "I am hidden").sees("[1] Guest 00")
    caller.press("+", "-: previous").press("szz\r", "Nobody here has such a name.")
    caller.press("suest\r", "[13] Guest 12").press("14\r", "Give a number from 1 to 13.")
    caller.press("11\r", "You have not played each other yet.")
    assert caller.rows[0].strip() == "Guest 10"
    caller.press("qqm", f"against {'龍' * 13}...").press("q", "My page").press("h", "[1] Ada")


def test_line_by_line_ratings_are_sentences(club, member, bo):
    game = play_twice_each(member, bo)
    with line_by_line(club) as caller:
        caller.press("g\r1\r", "Your turn, Ada.")
        bo.move(game, "resign")
        caller.sees("Rating of Bo: from 1500 to 1470.")
        caller.press("r\rp\r", "[1] Ada  Rank 1; 1530, provisional; 1 rated game.")
        caller.press("2\r", "Flut!: 1470, provisional. Rank 2, peak 1470. Won 0, drawn 0, lost 1.")


def test_reigns_and_hall_entries_are_listed(clock):
    call = SimpleNamespace(local_time=lambda at: at)
    reigns = [PlayersReign(5400, 3, clock.now, True), PlayersReign(900, 1, clock.now, False)]
    hall = [PlayersHallEntry("live", 1004, 60, datetime(2026, 3, 1, tzinfo=UTC))]
    places = [SimpleNamespace(name=f"Cup {n}", place=p) for n, p in enumerate((1, 1, 1, 1, 3), 1)]
    player = SimpleNamespace(reigns=reigns, hall=hall, tournaments=places, tournaments_won=12)
    lines = record.honours(call, player)
    assert ["".join(part for part, _style in line) for line in lines] == [
        "Tournaments won: Cup 1, Cup 2, Cup 3, +9",
        "On the podium: Cup 5 (place 3)",
        "Best reigns: $5,400 (3 wins, reigning), $900 (1 win)",
        "Hall of Flut: 2026-03-01",
    ]


def test_a_long_welcome_leaves_room_for_the_whole_menu(tmp_path, clock):
    house = {"house_name": "Harbour Club", "welcome": "Ahoy!\n\nWe meet on Thursdays.\nBring cake."}
    with (
        serve(tmp_path, clock, public={}, transports=["telnet"], **house) as club,
        by_telnet(club.ports["telnet"]) as caller,
    ):
        club.guest("Ada").ok("PUT", "/me/password", {"new_password": PASSWORD})
        caller.answer("Your name", "Ada").answer("Password", PASSWORD).sees("whole welcome")
        for shown in ("Welcome to Harbour Club, Ada", "We meet on Thursdays. …", "A  Account"):
            assert shown in caller.text
        caller.press("h", "Bring cake.")


def test_the_private_house_has_no_players_or_challenges(served):
    sent = []

    async def look_around():
        terminal = Terminal(sent.append, Display("ascii", colour=False, line_by_line=True))
        terminal.feed(b"r\rt\rq\rl\rc\r")
        terminal.hang_up(at_once=False)
        await visit(Call(served.house, terminal), Credential(served.site.home.id))

    served.run(look_around())
    shown = b"".join(sent).decode()
    assert "Type one of Q F L C P G O T W D A 1 2 3 4, then Enter." in shown
    assert "Type one of b k o, then Enter." in shown
    assert "Top ten: My screen" in shown
    assert "ratings" not in shown


@pytest.mark.parametrize(
    ("ratings", "charset", "bars"),
    [
        ([1500, 1570, 1530], "utf-8", "▁█▄"),
        ([1500, 1570, 1530], "cp437", "_█▄"),
        ([1500, 1570, 1530], "ascii", ""),
        ([1500, 1500], "utf-8", "▁▁"),
        ([1530], "utf-8", ""),
        ([1500] * 99 + [1600], "utf-8", "▁" * 19 + "█"),
    ],
)
def test_the_curve_runs_from_the_first_rating_to_the_last(ratings, charset, bars):
    assert record.curve(ratings, charset) == bars


@pytest.mark.parametrize(
    ("results", "said"),
    [
        ((3, 0, 2), "You lead 3–2."),
        ((2, 1, 3), "You trail 2–3, 1 draw."),
        ((0, 2, 0), "You are level at 0–0, 2 draws."),
    ],
)
def test_the_record_against_a_player(results, said):
    assert record.versus(WinsAndLosses(*results)) == said
