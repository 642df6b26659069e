"""What callers type and paste, and what must not come of it."""

from datetime import timedelta

import pytest

from tests.direct import BOT, DAILY_FLUT, FLUT, HOST, DirectHouse
from tests.house.bbs import calling
from tests.serving import PATIENCE
from tests.term.direct_calls import direct_call
from tidehall.flut.board import COLUMNS
from tidehall.house import walls
from tidehall.house.accounts.credentials import Credential
from tidehall.house.conflux import packs
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.flut.kind import FlutOptions
from tidehall.phrases.reading.checking import Entry
from tidehall.term.call import Limits
from tidehall.term.display.displays import Display
from tidehall.term.screens import moving, settings

LINES = Display.guessed("dumb")
IGNORED, AHEAD = "rest of that text was ignored", "typed ahead make no move"
BRACKETS_ON, BRACKETS_OFF = b"\x1b[?2004h", b"\x1b[?2004l"


@pytest.fixture(autouse=True)
def no_wait_for_the_next_key(monkeypatch):
    monkeypatch.setattr(moving, "_DIGIT_SECONDS", 0)
    monkeypatch.setattr(moving, "MACHINE_SECONDS", 0)


@pytest.fixture
def house(tmp_path, clock):
    opened = DirectHouse(tmp_path / "data", clock)
    yield opened
    opened.close()


@pytest.fixture
def ada(house):
    return house.guest("Ada")


@pytest.fixture
def bo(house):
    return house.guest("Bo")


def posts(house, game_id=None):
    return sorted(post.text for post in house.read(walls.read, game_id, 0, 50, None))


def test_no_paste_fills_a_bucket_but_a_name_in_one_packet_does(house, ada, bo):
    game = ada.open(FLUT, bo)
    with direct_call(house, ada.credential) as caller:
        caller.press("g1fc3\r", AHEAD).press("ww", "Your message")
        caller.press("one\rq\rfc3\r", IGNORED).type("q", after=0.2).type("\r", after=0.2)
        caller.press("w", "Your message").press("two\r", "Ada: two").type("q\r", after=0.1)
        caller.type("fc3\r", after=0.1).sees(AHEAD).press(
            "ww\x1b[200~three\r\nq\r\n\x1b[201~", "Your message: three q"
        )
        caller.press("\r", "Ada: three q").press("\rfc3\r", AHEAD)
        for paste in (
            "\x1b[200~fc3\r\x1b[201~",
            "a cat\r",
            "ok\r\r",
            " c3\r",
            "\rhello",
            "fine\rc3\r",
        ):
            caller.type(paste).press("c", "It is 2027").press("p", "Each full").press("q", "Q:uit")
        assert (ada.show(game).seq, posts(house, game.id)) == (0, ["one", "three q", "two"])
        for paste in (
            "x marks the spot\ryes it does\r",
            "Fine by me\r\r",
            "A fine one\r\r\r",
            "zz\r\r",
        ):
            for size, gap in ((1, 0.01), (1, 0.2), (2, 0.1)):
                for at in range(0, len(paste), size):
                    caller.type(paste[at : at + size], after=gap if at else 3)
                caller.press("p", "Each full").press("q", "Q:uit")
        assert (ada.show(game).seq, ada.show(game).status) == (0, "running")
        caller.press("fa1\r", "Bo's turn")
        assert ada.show(game).levels[0] == "10000"


def test_line_by_line_a_pasted_post_fills_no_bucket_either(house, ada, bo):
    game = ada.open(FLUT, bo)
    with direct_call(house, ada.credential, LINES) as caller:
        caller.press("g\r1\r", "Your turn").press("w\rw\r", "Your message")
        for key in "one line\rq\rc3\r":
            caller.type(key, after=0.03)
        caller.sees(IGNORED).press("q\rc3\r", AHEAD).press("a1\r", "Ada fills a1.")
    assert (ada.show(game).seq, posts(house, game.id)) == (1, ["one line"])
    assert b"\x1b" not in caller.received


def test_keys_from_before_the_turn_make_no_move_and_the_turn_rings_once(house, ada, bo):
    game = bo.open(FLUT, ada)
    with direct_call(house, ada.credential) as caller:
        caller.sees("Your game with Bo is on").press("g1", "Bo's turn")
        assert caller.received.count(b"\a") == 1
        # As if the screen had been too busy to read them.
        caller.terminal.typed.add([*"fc3", "enter"])
        bo.fill(game, "a1")
        caller.sees(AHEAD).press("\x0cc", "It is 2027")
        assert (ada.show(game).seq, caller.received.count(b"\a")) == (1, 2)
        caller.press("qdb", "your turn: off").press("qg1", "Your turn").press("\r", "Bo's turn")
        bo.fill(game, "a1")
        assert caller.sees("Your turn").received.count(b"\a") == 2


def test_a_bot_rings_only_after_a_wait(house, ada, clock):
    ada.start(FLUT, HOST, BOT)
    with direct_call(house, ada.credential) as caller:
        caller.press("g1", "Your turn")
        for bucket, seconds, bells in (("a1", 2, 0), ("a1", 6, 1)):
            caller.press(f"f{bucket}\r", "Guppy's turn")
            house.after(seconds=seconds)
            assert caller.sees("Your turn").received.count(b"\a") == bells


def test_one_letter_answers_and_habit_does_no_harm(house, ada):
    game = ada.start(FLUT, "Cy", "Di")
    with direct_call(house, ada.credential) as caller:
        caller.press("g1x", "Resign for Cy?").press("you there?", IGNORED)
        assert "Resign" not in caller.text
        caller.press("x", "Resign for Cy?")
        for key in "okay\r":
            caller.type(key, after=0.5)
        caller.press("n", "Your turn, Cy")
        for key in "ein\r":
            caller.type(key, after=1)
        for key, then in (
            ("w", "W:rite"),
            ("w", "Your message"),
            ("hi", "Ada: hi"),
            ("q", "Q:uit"),
        ):
            caller.type(key).type("\r", after=0.2).sees(then)
        caller.press("l", "Against").press("k", "X-size").type("eyboard\r", after=1)
        caller.type("3\r4\rn").is_asked("Borders").press("y", "Players").type("es\r", after=1)
        caller.type("3\r").is_asked("Player 1's name")
    assert (ada.show(game).seq, ada.show(game).status) == (0, "running")


def test_a_buckets_name_is_no_command_however_slowly_it_is_typed(house, ada, bo, monkeypatch):
    ada.open(DAILY_FLUT, bo, table=7)
    game = ada.start(FlutOptions(11, 11), "Cy", "Di")
    with direct_call(house, ada.credential) as caller:
        caller.press("g", "11x11")
        caller.press(next(row for row in caller.rows if "11x11" in row).split()[0], "Your turn, Cy")
        caller.press("a1\rb2\rc3\rf4\rh1\ri5\rj10\rk11\r", "k11")
        caller.press("a", "table 07").press("2", "bucket: a2").sees("11x11").press("\r", "n, Di")
        caller.press("h", "1,000 points").press("2", "bucket: h2").press("\r", "n, Cy")
        monkeypatch.setattr(moving, "_DIGIT_SECONDS", PATIENCE)
        assert b"Add a third" not in caller.type("i").press("3\r", "n, Di").received
    rows = enumerate(ada.show(game).levels, 1)
    filled = [f"{COLUMNS[x]}{y}" for y, row in rows for x, level in enumerate(row) if level != "0"]
    assert filled == ["a1", "h1", "a2", "b2", "h2", "c3", "i3", "f4", "i5", "j10", "k11"]


def test_behind_a_board_only_q_leaves_and_lost_umlauts_are_explained(house, ada):
    cp437 = Display("cp437")
    with direct_call(house, ada.credential, cp437, behind_board=True, loses_umlauts=True) as caller:
        caller.sees("Q:uit to BBS").type("\x03\x04\x1b\r").press("ww", "loses umlauts: type ae")
        caller.press("B\x04\x03r ", "did not arrive as a letter").type(b"K\xc3").type(b"\xb6ln ")
        caller.press(b"Gr\x94\xe1e\r", "Ada: Br Köln Größe")
        assert not caller.terminal.loses_umlauts
        caller.terminal.resize(40, 20)
        caller.sees("press Q to leave").type("wquiet\r\x03").terminal.resize(80, 24)
        caller.sees("W:rite").terminal.resize(40, 20)
        caller.sees("too small").type("q")
        assert "Press a key" not in caller.to_the_end()
    assert posts(house) == ["Br Köln Größe"]
    assert caller.received.count(BRACKETS_ON) == 1
    assert caller.received.rindex(BRACKETS_OFF) > caller.received.index(BRACKETS_ON)


def test_a_guess_may_spell_its_umlauts_out(house, ada):
    pack = ada.write(packs.save, "Ours", "de", [Entry(1, "Große Bären mögen Müll", "")])
    game = ada.start(ConfluxOptions(phrases=PhraseChoice(pack=pack.id)), "Cy", "Di")
    ada.pick(game, *house.squares(game, "900"))
    with direct_call(house, ada.credential, behind_board=True, loses_umlauts=True) as caller:
        caller.press("c\r", "SOLVE PUZZLE").press("s", "loses umlauts")
        caller.press("Grosse Baeren moegen Muell\r", "solves it")


def test_a_warning_leaves_the_keys_in_sight_and_a_bbs_caller_can_read_the_end(house, ada, clock):
    limits = Limits(ends=clock.now + timedelta(seconds=50))
    with direct_call(house, ada.credential, limits=limits, behind_board=True) as caller:
        caller.sees("One minute of your time").sees("Q:uit to BBS").press("w", "Last minute!")
        caller.press("\x1b[200~text\x1b[201~", "Pasted text is ignored")
        assert "W:rite" in caller.rows[23]
        reason = "Your time is up, as it is for everyone who has called for so long."
        caller.terminal.hang_up(reason)
        assert not any(row[79].strip() for row in caller.sees("Press a key.").rows)
        caller.type("x", after=0.5).type("x", after=0.2)
        assert not caller.visit.done()
        assert house.run(caller.type("x").visit) == reason


def test_the_display_is_remembered_and_garbles_no_other_way_in(house):
    door = calling.let_in(house, "Ada")
    ssh, xterm = Credential(door.account_id), Display.guessed("xterm")

    def shown(identify, display):
        with direct_call(house, identify, display) as caller:
            return caller.sees("Your games").terminal.display

    async def choosing_first(call):
        await settings.display(call)
        return ssh

    with direct_call(house, choosing_first, xterm) as caller:
        caller.press("ckb", "your turn: off").press("q", "Your games")
    assert shown(ssh, xterm) == Display("cp437", colour=False, bell=False)
    assert shown(ssh, Display.guessed("xterm-256color")).charset == "utf-8"
    assert shown(ssh, Display(terminal_type="xterm", charset_given=True)).charset == "utf-8"
    with direct_call(house, door, Display("cp437")) as caller:
        caller.press("dckl", "Line by line: on")
        assert b"\x1b" not in caller.received.partition(BRACKETS_OFF + b"\x1b[0m\x1b[2J\x1b[H")[2]
    assert shown(door, Display("cp437")) == Display("ascii", line_by_line=True, bell=False)
    with direct_call(house, ssh, xterm) as caller:
        caller.press("d\rl\r", "Line by line: off")
    assert shown(ssh, xterm).charset == "cp437"
    assert shown(ssh, LINES) == Display("ascii", colour=False, line_by_line=True, bell=False)
