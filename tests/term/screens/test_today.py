"""The day's puzzles and practice. The problems' moves are worked out, since they may change."""

from datetime import date, timedelta

import pytest

from tests.serving import serve
from tests.term.emulator import LEFT, by_telnet, line_by_line, signed_in
from tests.term.playing import picks
from tests.term.sample import PASSWORD
from tests.timers import manual_timers
from tidehall.errors import Refusal
from tidehall.house.flut import problems
from tidehall.house.today import conflux_deals
from tidehall.problems import collection, trying
from tidehall.term.screens.today import menu
from tidehall.term.transports import connections

DAY = date(2027, 1, 5)
ELSEWHERE = "You had played on elsewhere"


@pytest.fixture
def position():
    return collection.of_the_day(DAY).position


def winning_moves(position):
    """The solver's, against the house's defence."""
    game, own = position, []
    for bucket in trying.line(position):
        own += [bucket] * (game.turn == position.turn)
        game = game.fill(bucket)
    return own


def wrong_move(position):
    return next(name for name, proof in trying.proofs(position).items() if proof.result != "win")


def typed(buckets):
    return "".join(f"{bucket}\r" for bucket in buckets)


def dealt(club, language="en"):
    """The day's phrase, and the squares of a card."""
    deal = club.run(club.house.read(conflux_deals.find, DAY, language)).start.deal
    return deal.phrase, lambda card: [n for n, each in enumerate(deal.cards, 1) if each == card]


def test_a_wrong_move_is_refuted_and_only_the_first_try_counts(club, member, caller, position):
    wrong, right = wrong_move(position), winning_moves(position)
    caller.sees(f"New, level {collection.of_the_day(DAY).grade} of 5").press(
        "1", "You can force a win"
    ).type("\r")
    caller.press("x", "Give up?").type("n\r")
    caller.press(f"{wrong}\r", f"{wrong} throws the win away").sees("T: Again")
    assert member.ok("POST", "/today/flut")["moves"] == [wrong]
    length = 1 + len(trying.line(position.fill(wrong)))
    caller.sees(f"{length}/{length}").press(LEFT, f"{length - 1}/{length}")
    caller.press("s", f"{right[0]} wins, whatever").sees("That would have won")
    caller.press("t", "this try does not").press(typed(right), "Now you know the way")
    caller.press("r", "Flut! puzzle: Not solved").sees("0 of 1 solved the puzzle")
    caller.sees("Next puzzles in 3 h 0 min.").press("c", "Select it to copy it")
    share = member.ok("GET", "/today")["share"]
    assert share.endswith("/today")
    assert f"\r\n{share}\r\n".encode() in caller.received
    caller.press("x", "Others count only with a name.").press(
        "q", "Today’s puzzles: 1 day in a row"
    )
    caller.press("1", f"{wrong} throws the win away")


def test_a_screen_that_is_behind_catches_up_without_a_verdict(club, member, caller, position):
    caller.press("1", "You can force a win")
    path = f"/flut/problems/{collection.number_of_the_day(DAY)}/tries"
    member.ok("POST", path, {"moves": trying.line(position)})
    caller.press(f"{wrong_move(position)}\r", ELSEWHERE).sees("Solved!")
    assert b"throws" not in caller.received

    caller.press("q2", "Pick a square")
    member.ok("POST", "/today/conflux/moves", {"seq": 0, "action": "pick", "square": 1})
    caller.press(picks(2), ELSEWHERE).sees("Pick another square")
    assert member.ok("GET", "/today")["conflux"]["picks"] == 1


def test_a_miss_shows_only_once_and_the_score_adds_up(club, member, caller):
    caller.press("2", "Pick a square")
    phrase, squares = dealt(club)
    miss = picks(squares("100")[0], squares("200")[0])
    with manual_timers(club) as timers:
        for end_it in (lambda: timers.advance(2), "\r", "\x0c", "q2"):
            caller.press(miss, "Remember them!").until(lambda: "$200" in caller.text)
            assert "$100" in caller.text
            end_it() if callable(end_it) else caller.type(end_it)
            caller.sees("Pick a square").until(lambda: "$" not in caller.text)
        caller.press("s", "earns a guess.").press(picks(*squares("900")), "A match")
        caller.press("s\r\rs", "Your guess").press("{0} no\r", '"{0} no" is not it.')
    with signed_in(club) as again:
        again.sees("Resume").press("2", "Tried already:")
        again.press(picks(*squares("800")) + "s{0} NO\r", "You have tried that already")
        again.press(f"s{phrase}\r", "Solved!").sees("You are in place 1 of 1")
        again.press("r", "Solved, score 16").sees(">1.   16  Ada")
    assert club.faults() == []


def test_midnight_leaves_a_puzzle_to_be_finished(club, member, clock, monkeypatch):
    monkeypatch.setattr(menu, "_LOOK_SECONDS", 0.01)
    monkeypatch.setattr(connections, "IDLE", None)
    with signed_in(club) as caller:
        caller.press("1", "You can force a win").press("q2", "Pick a square")
        with signed_in(club) as waiting:
            waiting.sees("New, level 1 of 5")
            clock.advance(hours=3)
            waiting.sees("Y: Finish yesterday’s CONFLUX")
            waiting.sees("New, level 2 of 5")
        phrase, squares = dealt(club)
        caller.press(picks(*squares("900")) + f"s{phrase}\r", "Solved!")
        caller.press("r", "Your day, 2027-01-05").sees("New puzzles are here.")
        caller.press("n", "Your day, 2027-01-06").press("y", "2027-01-05, Level")
        caller.sees("New puzzles are here. You can still finish this one.")
        clock.advance(days=1)
        caller.press("x", "Give up?").press("y\r", "The puzzles of 2027-01-05 are over.")


def test_practice_line_by_line(club, member):
    def in_hand():
        return collection.problem(member.ok("POST", "/flut/practice")["task"]["number"]).position

    with line_by_line(club) as caller:
        caller.press("3\r", "Solve 3 in a row for level 2.").sees("Full buckets: you")
        caller.press("z9\r", "z9 is ").press(typed(winning_moves(in_hand())), "1 of 1 solved")
        caller.press("l\r3\r", "Practice, Level 3 of 5").press("x\r", "Give up?")
        caller.press("y\r", "You gave up. The win is still there").sees("1 of 2 solved")
        caller.press("s\r", f"{winning_moves(in_hand())[0]} wins, whatever")
        caller.press("n\rq\r2\r", "Type a square's number")
        phrase, squares = dealt(club)
        one, two = squares("900")
        caller.press(picks(one, two), f"{two}: $900.").sees("To guess, type S")
        caller.press(f"s\r{phrase}\r", "R Results").press(
            "r\r", "I solved CONFLUX with a score of 2 (lower"
        )
    assert b"\x1b" not in caller.received
    assert member.ok("POST", "/flut/practice")["task"]["state"] == "going"


def test_a_puzzle_played_before_the_name_moves_to_the_account(club, member, position):
    with by_telnet(club.ports["telnet"], "ansi", encoding="cp437") as caller:
        caller.sees("type * as your name").answer("Your name", "?").press("nq", "Tippe *")
        caller.answer("Dein Name", "*").sees("Dein Tag").press("1", "Finde den Zug.")
        caller.press(typed(winning_moves(position)), "Gelöst!").sees("1 von 1 hat das Rätsel")
        caller.press("r", "Damit deine Ergebnisse bleiben").type("q")
        caller.answer("Dein Name", "Ada").answer("Passwort", PASSWORD).sees("1 Tag in Folge")
        caller.sees("A  Konto")
    assert member.ok("GET", "/today/results")["flut"]["solvers"] == ["Ada"]


def test_a_house_by_invitation_has_no_puzzles_before_the_name(tmp_path, clock):
    with (
        serve(tmp_path, clock, public={}, transports=["telnet"], sign_up="invite") as club,
        by_telnet(club.ports["telnet"]) as caller,
    ):
        caller.answer("Your name", "*").is_asked("your invitation's code")
    assert b"puzzles" not in caller.received


def test_without_the_engine_conflux_still_works(caller, monkeypatch):
    def no_engine():
        raise Refusal("no_engine", "the engine cannot run here")

    monkeypatch.setattr(problems, "check_engine", no_engine)
    caller.press("1", "problems need the engine").sees("Cannot run here")
    caller.press("2", "Pick a square").press("1\r", "Pick another square").press(
        "q", "Resume"
    ).press("3", "problems need the engine")


def test_a_missed_win_comes_back_with_the_opponents_name_as_text(club, member, caller):
    problem = collection.of_the_day(DAY - timedelta(days=1))
    board, opponent = problem.position.board, club.guest("{name} [31m")
    options = {each: getattr(board, each) for each in ("width", "height", "direction", "borders")}
    seats = (opponent, member) if problem.position.turn else (member, opponent)
    game = seats[0].open("flut", seats[1], **options)
    for move in problem.record.moves:
        seats[move.seat].fill(game, move.bucket)
    member.ok("POST", "/flut/practice")
    member.move(game, "resign")
    caller.press("3", "1 missed win is waiting")
    caller.press("m", "Practice, Missed win").sees("against {name}").sees("Q: back")
    caller.press(typed(winning_moves(problem.position)), "Solved!").sees("N:ext puzzle")
    caller.press("n", "Practice, Level 1 of 5")
