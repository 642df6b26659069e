"""The account's screen: linking and holidays."""

import asyncio
import re
from datetime import date
from queue import SimpleQueue

import pytest

from tests.serving import PATIENCE, serve
from tests.term.emulator import by_rlogin, signed_in
from tests.term.sample import PASSWORD
from tests.timers import manual_timers
from tidehall.house.accounts import accounts, preferences
from tidehall.house.admin import boards
from tidehall.house.bbs import callers, codes
from tidehall.house.bbs.boards import of_door
from tidehall.house.clocks import pulse
from tidehall.i18n import messages
from tidehall.term.call import Call
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import Terminal
from tidehall.term.screens import typed_days
from tidehall.term.visit import visit


@pytest.fixture
def club(tmp_path, clock):
    transports = ["telnet", "rlogin"]
    with serve(tmp_path / "data", clock, public={}, transports=transports) as house:
        yield house


def test_a_call_goes_on_as_the_linked_account_until_it_is_unlinked(club, member, bo):
    assert not member.ok("GET", "/me/callers")["has_boards"]
    secret = club.run(club.house.write(boards.add, "Harbour")).secret
    with signed_in(club) as ada:
        ada.sees("BBS link").press("a", "Get a code").press("c", "It works once")
        code = re.search(r"\w{4}-\w{4}", ada.text)[0]
    with (
        manual_timers(club) as timers,
        by_rlogin(club.ports["rlogin"], secret, "Rain", "ansi") as rain,
    ):
        rain.sees("web account").press("a", "sign in as Rain").type("l")
        rain.answer("The code", "cccc-cccc").sees("That code is wrong")
        rain.answer("The code", code.lower()).sees("so that account is erased")
        rain.answer("Play as Ada?", "y").sees("Welcome to Tidehall, Ada")

        wanted = [{"kind": "person"}, {"kind": "invited", "name": "Ada"}]
        bo.ok("POST", "/games", {"game": "flut", "players": wanted})
        rain.sees("Bo challenges you")
        rain.press("a", "You play as Ada").type("a")
        rain.answer("Paste the line", "ssh-ed25519 AAAA").answer("Current password", PASSWORD[1:])
        rain.sees("The password is wrong")

        listed = member.ok("GET", "/me/callers")
        [own] = listed["callers"]
        assert (own["board"], own["alias"], listed["code_expires_at"]) == ("Harbour", "Rain", None)
        assert bo.refused("DELETE", f"/me/callers/{own['id']}") == (404, "not_found")
        member.ok("DELETE", f"/me/callers/{own['id']}")
        timers.advance(2)
        rain.sees("The house has ended this call")


def test_a_door_without_a_server_offers_less_and_its_heartbeat_follows_a_link(served):
    house, sent = served.house, SimpleQueue()

    def let_in(tx, alias, board, **chosen):
        credential = callers.let_in(tx, of_door(tx, board), "door", alias, alias)
        preferences.change(tx, accounts.current(tx, credential.account_id), **chosen)
        return credential

    async def door():
        async with pulse.at_terminal(house, rain.account_id):
            await visit(call, rain)

    async def start():
        return asyncio.create_task(door())

    async def feed(keys):
        terminal.feed(keys.encode())

    def answer(keys, until):
        served.run(feed(keys))
        said = ""
        while until not in said:
            said += sent.get(timeout=PATIENCE).decode()
        return said

    rain = served.run(house.write(let_in, "Rain", "Harbour", miss_seconds=5, bell=False))
    terminal = Terminal(sent.put, Display("ascii", colour=False, line_by_line=True))
    call = Call(house, terminal)
    visiting = served.run(start())
    assert not re.search("password|SSH|browser|[Ll]ink", answer("a\r", "Q back"))

    ada = served.run(house.write(let_in, "Ada", "Hill", solve_seconds=120))
    made = served.run(house.write(lambda tx: codes.make(tx, accounts.current(tx, ada.account_id))))
    answer("q\r", "Q Quit"), answer("a\r", "Q back")
    assert "browser" not in answer("l\r", "The code: ") + answer(f"{made.code}\r", "Play as Ada?")
    answer("y\r", "Welcome to Tidehall, Ada")
    assert (call.preferences.miss_seconds, call.preferences.solve_seconds) == (2, 120)
    assert not served.run(house.read(preferences.of_account, call.account)).bell
    assert served.sql("SELECT account_id FROM heartbeats") == [(ada.account_id,)]
    answer("q\r", "Goodbye")
    served.run(asyncio.wait([visiting]))


def test_a_holiday_is_taken_from_the_clock_shown_first_and_ended(caller, member):
    caller.press("f", "is empty").press("c", "D: holidays (30 days left").press("d", "no holiday")
    caller.type("t")
    caller.answer("from today", "31").sees("the limit is 30").type("t")
    caller.answer("from today", "soon").sees("neither a day")
    caller.answer("from today", "7").answer("Take 7 days?", "").sees("23 days left").type("t")
    caller.answer("from today", "1 Feb").answer("or the last day", "2/3")
    caller.sees("Monday, 1 February 2027 to Wednesday, 3 February 2027.")
    caller.answer("Take 3 days?", "").sees("20 days left")
    caller.press("q", "is empty").press("q", "on holiday until Monday, 11 January 2027")
    caller.press("a", "You play as").press("h", "20 days left").type("e")
    caller.answer("Which holiday", "1").answer("End it today?", "y").sees("26 days left")
    spans = [(each["first"], each["last"]) for each in member.ok("GET", "/me/holidays")["holidays"]]
    assert spans == [("2027-01-05", "2027-01-05"), ("2027-02-01", "2027-02-03")]


def test_days_are_read_as_people_type_them():
    today = date(2027, 1, 5)
    meant = {
        "en": {
            date(2027, 1, 6): ["tomorrow", "Wed", "6.1.", "1/6", "Jan 6th", "Wed, 6 January 2027"],
            date(2027, 12, 24): ["2027-12-24", "24/12", "24.12.27", "12/24/2027"],
            date(2028, 1, 4): ["4 jan"],
            date(2028, 2, 29): ["29 Feb"],
            None: ["", "soon", "31.2.", "1.1.99999", "ju 4", "13/13", "1 2 3 4", "9" * 30 + ".1."],
        },
        "de": {date(2027, 3, 4): ["4/3", "4. März", "4 maerz", "Do 4.3."], today: ["heute", "Di"]},
    }
    for language, days in meant.items():
        before = messages.catalogue.set(messages.CATALOGUES.best([language]))
        try:
            for day, forms in days.items():
                found = {form: typed_days.meant_by(form, today, today) for form in forms}
                assert found == dict.fromkeys(forms, day)
        finally:
            messages.catalogue.reset(before)
