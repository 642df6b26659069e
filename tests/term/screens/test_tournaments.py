"""Tournaments at a terminal: joining, directing, following, and being led to one's game."""

import pytest

from tests.term.emulator import LEFT, by_telnet, line_by_line
from tests.term.sample import PASSWORD
from tidehall.house.accounts import accounts
from tidehall.house.tournaments import entering
from tidehall.term.transports import bulletins

SMALL = {"game": "flut", "width": 3, "height": 3}


class Cup:
    """The first of `people` directs, and all of them play."""

    def __init__(self, people, options=SMALL, name="The Cup", **wanted):
        self.people = people
        self.director = next(iter(people.values()))
        body = {"name": name, "format": "swiss", "options": options, **wanted}
        self.id = self.director.ok("POST", "/tournaments", body)["id"]
        self.path = f"/tournaments/{self.id}"
        for person in people.values():
            person.ok("POST", f"{self.path}/join")

    def do(self, verb):
        return self.director.ok("POST", f"{self.path}/{verb}")

    def pause(self, paused):
        self.director.ok("PATCH", self.path, {"paused": paused})

    def view(self):
        return self.director.ok("GET", self.path)

    def game_of(self, name):
        return next(game for game in self.view()["rounds"][-1]["games"] if name in game["players"])

    def opponent_of(self, name):
        return next(each for each in self.game_of(name)["players"] if each != name)

    def play_round(self):
        """Whoever comes later in the alphabet resigns."""
        for game in self.view()["rounds"][-1]["games"]:
            if game["state"] in ("gathering", "running"):
                self.people[max(game["players"])].move(game, "resign")


@pytest.fixture
def four(club, member, bo):
    return {"Bo": bo, "Ada": member, "Cy": club.guest("Cy"), "Di": club.guest("Di")}


def row_with(caller, text):
    return next(row for row in caller.rows[5:] if text in row).split()


def test_an_evening_from_joining_to_the_winners_page(four, caller):
    cup = Cup({name: each for name, each in four.items() if name != "Ada"}, rounds=2)
    caller.press("u", "Open to join").press("1", "3 players have joined").press("j", "You have")
    cup.do("start")
    caller.sees(f"Waiting until 21:05 for {cup.opponent_of('Ada')}")
    game = cup.game_of("Ada")
    assert [game["players"][seat] for seat in game["missing"]] == [cup.opponent_of("Ada")]
    cup.pause(True)
    caller.sees("The tournament is paused. No clock runs.")
    cup.pause(False)
    cup.play_round()
    assert "rematch" not in caller.sees("Ada wins. U goes to the tournament.").text
    caller.press("mu", "Round 1 is over. Round 2 begins in 1:00.")
    assert row_with(caller, "Ada") == ["1.", "1.0", "0.00", "0.0", "1", ">", "Ada"]

    caller.press("qqw", "Global wall")
    cup.do("next")
    caller.sees("Round 2 of The Cup: your game with").sees("Tab: your tournament game!")
    caller.press("\t", "Waiting until")
    cup.play_round()
    caller.sees("Ada wins. U").press("q", "You finished in place 1 with 2 points.")
    caller.press("r", "── Round 2").press(LEFT, "── Round 1").press("1", "has resigned")
    caller.press("n", "Ada wins the tournament The Cup (Flut!, 4 players)")
    caller.press("qqqup", "Winner: Ada").press("qrm", "Tournaments won: The Cup")


def test_a_caller_sets_one_up_directs_it_and_withdraws(club, four, caller):
    caller.press("u", "None is on just now").type("n")
    caller.answer("name", "Harbour League").answer("Game", "c").answer("Format", "l")
    caller.answer("Length", "").sees("Ada needs three to start it.")
    (made,) = four["Bo"].ok("GET", "/tournaments")["tournaments"]
    path = f"/tournaments/{made['id']}"
    for person in four.values():
        person.ok("POST", f"{path}/join")
    caller.sees("4 players have joined").type("n")
    caller.answer("Start with 4 players?", "y").sees("CONFLUX   Round 1 of Harbour League")
    for game in four["Bo"].ok("GET", path)["rounds"][0]["games"]:
        four[max(game["players"])].move(game, "resign")
    caller.sees("Ada wins.")
    assert not any(key in caller.text for key in ("Winner Continues", "Rematch", "Two New"))
    caller.press("u", "Round 1 is over").press("c", "Cross-table ─")
    assert sorted(row_with(caller, "Ada")[1:5]) == ["1", "x", "·", "·"]
    caller.type("n")
    caller.answer("Pair round 2 now?", "y").sees("Round 2 of Harbour League")
    caller.press("q", "G goes to your game").press("x", "You resign 1 game.")
    caller.answer("Withdraw from", "n").sees("X: Drop out")
    assert four["Ada"].ok("GET", path)["you"]["state"] == "playing"
    caller.type("x")
    caller.answer("Withdraw from", "y").sees("You have withdrawn. J joins again.")
    caller.press("dp", "The tournament is paused.").press("n", "1 game has yet to end").type("dc")
    caller.answer("Call the tournament off?", "y").sees("It was called off")


def test_a_game_by_appointment_begins_when_both_are_ready(four, caller):
    cup = Cup(four, format="league", occasion="season")
    caller.press("u", "The Cup").press("f", "Its code").type("half a line")
    cup.do("start")
    caller.sees("is ready. Tab goes there.").press("\t", "Finish this line")
    caller.is_asked("half a line").type("\x7f" * 11 + "\t")
    caller.sees("J says that you are ready").sees("Play by 2027-01-11.")
    caller.press("j", "You are ready").press("b", "J says").press("j", "You are ready")
    caller.press("q", "Agree on a time with")
    other = cup.opponent_of("Ada")
    four[other].ok("POST", f"/games/{cup.game_of('Ada')['id']}/wall", {"text": "At 7?"})
    caller.sees(f'{other} wrote: "At 7?" Tab goes there.')
    four[cup.opponent_of("Ada")].act(cup.game_of("Ada"), "ready")
    caller.sees("1/3 2/3 3/3")
    assert cup.game_of("Ada")["state"] == "running"


def test_line_by_line_a_waiting_opponent_is_said_and_the_standings_are_sentences(club, four):
    cup = Cup(four, {"game": "conflux"}, format="league", occasion="season")
    cup.do("start")
    other = cup.opponent_of("Ada")
    with line_by_line(club) as caller:
        four[other].act(cup.game_of("Ada"), "ready")
        caller.sees(f"{other} is waiting for you in round 1 of The Cup.")
        caller.press("\t", "Only you are awaited.").type("j\r")
        caller.until(lambda: "Pick a square" in caller.text or f"{other}'s turn" in caller.text)
        cup.play_round()
        caller.sees("Ada wins.").press("u\r", "1. Ada: 1 point; SB 0.00; Direct 0.0.")
        assert b"\x1b" not in caller.received


def test_daily_games_without_a_table_are_counted_selected_and_told_of(club, four, caller, tmp_path):
    ada = four["Ada"]
    ada.open("flut", four["Bo"], pace="daily", table=7)
    cup = Cup(four, SMALL | {"pace": "daily"}, rounds=1)
    cup.do("start")
    caller.sees("your turn in 2 games").sees("is ready. Tab goes there.").press("f", "Flut! ")
    at_first = "table 07" if "table 07" in caller.sees("Your turn").text else "The Cup"
    caller.press("a", {"table 07": "The Cup", "The Cup": "table 07"}[at_first]).press("a", at_first)
    caller.press("q", "Welcome")
    cup.play_round()
    caller.sees("You have won your game in round 1 of The Cup.").press("g1", "Ada wins.")
    assert ada.ok("GET", "/me/alerts")["alerts"] == []
    club.run(bulletins.write(club.house, tmp_path))
    assert "share the win of the tournament The Cup" in (tmp_path / "news.txt").read_text()


def test_a_caller_who_stayed_away_is_no_longer_told_that_the_game_is_ready(club, four, caller):
    cup = Cup(four)
    cup.do("start")
    caller.sees("Tab goes there.")
    cup.play_round()
    assert "Tab" not in caller.sees("Your game in round 1 of The Cup is over.").text


def test_sixty_four_are_paged_in_ascii_and_names_stay_text(club, four):
    cup = Cup(four, name="{round} 冬 שלום", listed=False, occasion="season", rounds=2)

    def fill_up(tx):
        for number in range(60):
            account, _token = accounts.add_guest(tx, f"Zoë {number}", f"10.0.0.{number}")
            entering.join(tx, account, cup.id)

    club.run(club.house.write(fill_up))
    cup.do("start")
    with by_telnet(club.ports["telnet"], "ansi", encoding="cp437") as caller:
        caller.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Your games")
        caller.press("dc", "ASCII").press("quf", "Its code").answer("Its code", "nosuch")
        caller.sees("There is no such tournament.").type("f")
        caller.answer("Its code", f"{club.url}/t/{cup.id.upper()}").sees("page 1 of 5")
        assert caller.rows[0].split()[:3] == ["{round}", "?", "????"]
        caller.press("-", "page 5 of 5").sees("Zoe 59").press("r", "-- Round 1").sees("Ada")
        assert caller.text.isascii()
        caller.press("3", "Which table").type("2\r")
        names = ", ".join(cup.view()["rounds"][0]["games"][31]["players"]).replace("ë", "e")
        caller.sees(f"Not ready yet: {names}")
