import re

from tests.samples import SAMPLE_SCREEN
from tests.term.emulator import by_telnet, line_by_line
from tests.term.sample import PASSWORD, sample_table
from tidehall import flut
from tidehall.house.flut.lines import Viewpoint
from tidehall.term.display.canvas import Canvas
from tidehall.term.screens.flut import picture, screen


def buckets(caller):
    """The levels on the playground, a string for each row."""
    rows = (re.findall(r"[(+]([_123])[)+]", row[:45]) for row in caller.rows[1:23])
    return ["".join(row).replace("_", "0") for row in rows if row]


def test_the_screen_matches_the_sample_in_the_original_manual(tmp_path, clock):
    with sample_table(tmp_path, clock) as club, by_telnet(club.ports["telnet"]) as caller:
        caller.answer("Your name", "Qwert").answer("Password", PASSWORD).sees("Daily Flut!")
        caller.press("f", "Your next turn is at 00:00")

    assert re.match(
        r" NoBor\. +Flut! table 04 9x9 +Normal +│Name +1/3 2/3 3/3 Last Next │", caller.rows[0]
    )
    assert buckets(caller) == SAMPLE_SCREEN["result"]["levels"]
    inks = {}
    for y, (row, expected) in enumerate(
        zip(caller.rows[2:], SAMPLE_SCREEN["table"], strict=False), 2
    ):
        columns = [
            expected["name"],
            *map(str, expected["thirds"]),
            expected["last"],
            expected["next"],
        ]
        assert row[47:78].split() == columns
        assert (row[45] == ">") == (expected["name"] == "Qwert")
        inks[caller.cell(47, y).fg] = str(y - 2)
    places = [[caller.cell(7 + 4 * x, 4 + 2 * y) for x in range(9)] for y in range(9)]
    owners = [
        "".join(inks.get(cell.fg) or inks.get(cell.bg, ".") for cell in row) for row in places
    ]
    assert owners == SAMPLE_SCREEN["result"]["owners"]
    assert ">> 04 <<" in caller.text
    assert (
        caller.cell(47 + 9, 11).fg == caller.cell(caller.rows[9].index(" in ") + 1, 9).fg == "green"
    )


def test_the_largest_board_with_six_long_names_fits_and_tells_owners_apart_without_colour(
    club, member, caller
):
    names = [
        "Wolfgang Amadeus Mozart",
        "李明李明李明李明李明李明",
        "e\u0301" * 20,
        "W" * 24,
        "Ü" * 24,
    ]
    players = [member, *map(club.guest, names)]
    game = member.open("flut", *players[1:], pace="daily", width=11, height=11)
    for player, bucket in zip(players, ("f11", "g11", "h11", "i11", "j11", "k11"), strict=True):
        player.fill(game, bucket)
    caller.press("dk", "Colour: off").press("qf", "Your next turn")
    assert caller.rows[22].startswith("11(_) (_) (_) (_) (_) (1) [1] {1} <1> \\1/ |1|")
    assert caller.rows[21][:45].split() == [*"______", *"*****"]
    assert caller.rows[0].startswith(" Border")
    assert [caller.cell(78, y).data + caller.cell(79, y).data for y in range(2, 8)] == ["│ "] * 6
    assert [row[47:49] for row in caller.rows[2:8]] == ["()", "[]", "{}", "<>", "\\/", "||"]
    assert {caller.cell(x, y).fg for x in range(80) for y in range(24)} == {"default"}


def test_two_thirds_and_the_new_moves_stand_out_even_in_the_row_of_the_letters(clock):
    moves = ["a1", "c2", "a4", "a1", "c2", "a4", "a6", "c2", "b1"]
    view = Viewpoint("ABC", 0, clock()).line(flut.Game(3, 11, 3), moves).views[-1]
    canvas = Canvas("ascii", colour=False)
    picture.playground(canvas, view, picture.Playground.of(view))
    assert ["".join(sign for sign, _style in row[16:29]) for row in canvas.rows[1:7]] == [
        "  !a! *b  ~c ",
        " 1(2) {1} [1]",
        "   _   ~   * ",
        " 2(_) [1] [3]",
        "   _   _   ~ ",
        " 3(_) (_) [1]",
    ]


def test_sitting_down_asks_the_five_questions_and_the_table_is_shared(caller, bo):
    caller.press("f", "This table is empty").press("]]]-", ">> 03 <<").type("\r")
    for question, answer in [
        ("X-size", "12"),
        ("X-size", "4"),
        ("Y-size", "3"),
        ("Direction", "x"),
        ("Borders", "n"),
        ("Players", ""),
    ]:
        caller.answer(question, answer)
    caller.answer("about 6 days", "y").sees("Waiting for players")
    game = bo.act({"id": bo.ok("GET", "/tables")["tables"][2]["game_id"]}, "join")
    assert [game[key] for key in ("width", "height", "direction", "borders")] == [
        4,
        3,
        "diagonal",
        False,
    ]
    bo.fill(game, "d3")
    caller.until(lambda: buckets(caller) == ["0000", "0000", "0001"])
    caller.type("f")
    caller.answer("Fill which bucket", "b9\x7f1").answer("Fill b1?", "y").sees(
        "Your next turn is at 09:00"
    )
    assert bo.show(game)["levels"][0] == "0100"


def test_a_flood_is_previewed_and_then_runs(member, bo, caller):
    game = member.open("flut", bo)
    for player, bucket in zip((member, bo) * 2, ("c3", "d3") * 2, strict=True):
        player.fill(game, bucket)
    caller.press("g1", "c3 floods: 2 full, 1 taken.")
    assert len(re.findall(r"\+[_2]\+", caller.text)) == 7
    caller.press("\r", "Bo's turn")
    assert b"~" in caller.received
    assert buckets(caller) == ["00000", "00110", "01331", "00110", "00000"]


def test_the_keys_of_the_original_game_do_what_they_did_there(member, bo, caller):
    member.open("flut", bo, pace="daily", table=12), member.open("flut", bo, pace="daily", table=30)
    caller.press("f", ">> 12 <<").press("a", ">> 30 <<").press("s7\r", ">> 07 <<").press(
        "[", ">> 06 <<"
    )
    caller.press("c", "It is 2027-01-05 21:00 CET. Your turn is now.")
    pages = {
        "P": "Each full bucket",
        "I": "Add a third",
        "N": "All quiet",
        "R": "Nobody has scored",
        "H": "1,000 points",
    }
    for key, content in pages.items():
        caller.press(key, content).press("q", "S:elect a game")
    caller.press("w", "Global wall").press("wHello\r", "Ada: Hello")
    caller.type("qqq")
    assert "Goodbye" in caller.to_the_end()


def test_a_live_game_against_a_bot_is_a_key_away_and_is_scored(member, caller):
    caller.press("f", "L:ive game").type("l")
    caller.answer("Against", "b").answer("X-size", "3").answer("Y-size", "3").type("\r\r\r")
    caller.answer("Level", "").sees("Flut! live 3x3")
    (game,) = member.ok("GET", "/games")["games"]
    while not (game := member.wait_until(game, lambda view: view["over"] or view["legal"]))["over"]:
        caller.until(
            lambda levels=game["levels"]: "Your turn" in caller.text and buckets(caller) == levels
        )
        caller.type(f"f{game['legal'][0]}\r")
        member.wait_until(game, lambda view, seq=game["seq"]: view["seq"] > seq)
    caller.sees("M: play again.").press("r", "Rankings: My screen").sees("Guppy")


def test_escape_codes_in_a_post_do_not_reach_the_terminal(club, bo, caller):
    bo.ok("POST", "/wall", {"text": "x"})
    club.sql("UPDATE posts SET text = ?", "a\x1b]0;title\x07\x9b2Jb")
    caller.press("w", "Bo: a]0;title2Jb")
    assert caller.screen.title == ""


def test_line_by_line_needs_no_escape_code(club, member, bo):
    game = member.open("flut", bo, pace="daily", width=3, height=3)
    with by_telnet(club.ports["telnet"], terminal_type=None, encoding="ascii") as caller:
        caller.sees("not encrypted").answer("Your name", "Adx\x08a").answer("Password", PASSWORD)
        caller.sees("your turn at 1 table").press("f\r", "Your turn, Ada.")
        bo.fill(game, "a1")
        caller.sees("Bo fills a1.").type("b2\r")
        caller.answer("Fill b2?", "y").sees("Ada fills b2.")
        caller.press("v\r", "Bo: 0 points. One third: a1.").press("t\r", "in: 1")
    assert b"\x1b" not in caller.received
    assert PASSWORD.encode() not in caller.received


def test_a_name_typed_without_f_never_fills_at_the_cursor(member, caller):
    game = member.start("flut", "Alexandra1", "Alexandra2")
    caller.press("g1", "Your turn").press("e5\r", "Your turn, Alexandra2")
    caller.press("f1\r", "f1 is off the board").press("7\r", "is not a bucket's name")
    assert member.show(game)["levels"] == ["00000"] * 4 + ["00001"]
    assert [row[45:55] for row in caller.rows[2:4]] == [" │Alexa~a1", ">│Alexa~a2"]


def test_escape_leaves_a_game_but_does_not_end_the_call(caller):
    caller.press("f", "This table is empty").press("\x1b\x1b\x1bd", "Character set:")
    assert "Goodbye" not in caller.text


def test_a_caller_chooses_a_level_and_practises_with_hint_and_undo(member, caller):
    caller.press("l", "Against").type("b\r3\r3\r\r\r\r")
    caller.answer("Level", "4").sees("! hint, U undo.")
    (game,) = member.ok("GET", "/games")["games"]
    assert game["players"][1]["bot"] == "hard"
    caller.press("!", "practice").answer("practice game", "y").sees("The coach would fill")
    caller.type("\r")
    caller.until(lambda: sum(map(int, "".join(buckets(caller)))) == 2).type("u")
    caller.until(lambda: buckets(caller) == ["000"] * 3)
    assert (member.show(game)["seq"], member.show(game)["practice"]) == (0, True)


def test_a_daily_game_with_bots_gives_up_its_table_and_stays_on_the_clock(member, caller):
    member.open("flut", pace="daily")
    caller.press("f", "Waiting for players").type("b")
    caller.answer("Level", "").sees("under Your games").sees(">> -- <<").type("\r")
    caller.answer("Fill", "y").sees("Your next turn is at").press("c", "Your next turn: ")


def test_a_game_given_up_early_shows_why_it_is_not_scored_in_place_of_points(member, bo, caller):
    game = member.open("flut", bo)
    caller.press("g1", "Your turn")
    bo.move(game, "resign")
    caller.sees("Bo has resigned. Ada wins.").sees("no points: ended too early")
    assert [row[73:78].strip() for row in caller.rows[2:4]] == ["-", "-"]
    caller.press("p", "before a third of its buckets are full")


def test_line_by_line_an_unscored_game_has_no_points_either(club, member, bo):
    game = member.open("flut", bo)
    with line_by_line(club) as caller:
        caller.press("g\r1\r", "Your turn, Ada.")
        bo.move(game, "resign")
        ending = caller.sees("M: rematch.").text.partition("Bo has resigned.")[2]
    assert "no points: ended too early" in ending
    assert ending.count("point") == 1


def test_a_game_played_out_shows_its_points(member, caller):
    game = member.start("flut", "Cy", "Player 2", width=3, height=3)
    caller.press("g1", "Your turn")
    points = member.fill_to_the_end(game)["points"]
    caller.sees("M: rematch. E: your name.").type("e")
    caller.answer("Player 2's name", "Di").sees(">│Di")
    assert [row[73:78].strip() for row in caller.rows[2:4]] == [f"{each:+}" for each in points]
    assert "no points" not in caller.text
    assert "not scored" not in caller.text


def test_an_empty_table_shows_who_sits_down_and_later_leads_to_the_result(
    monkeypatch, bo, cy, caller
):
    monkeypatch.setattr(screen, "_EMPTY_TABLE_FRESH_SECONDS", 0.02)
    caller.press("f", "This table is empty")
    assert "V shows" not in caller.text
    game = bo.open("flut", cy, pace="daily")
    caller.sees("You are watching.")
    cy.move(game, "resign")
    caller.sees("Bo wins.").press("]", ">> 02 <<").press("[", "V shows the last game here.")
    caller.press("v", "Cy has resigned. Bo wins.")
