import re

from tests.direct import CONFLUX, FLUT, refused
from tests.house.parties.room import Room
from tidehall.house.parties import codes, hosting, joining, members
from tidehall.house.parties.hosting import WantedGame


def test_a_pause_stops_the_moves_and_the_offers_clock(house, ada):
    room = Room(ada, "Bo Cy")
    game, mover = room.next(), room.mover()
    room.match()
    house.after(seconds=4)
    for _ in range(2):
        room.as_host(hosting.change, paused=True)
        house.after(minutes=10)
    assert (mover.show(game).paused, mover.show(game).offer_seconds) == (True, 6)
    with refused("paused"):
        mover.move(game, "solve")
    for _ in range(2):
        room.as_host(hosting.change, paused=False)
    assert mover.show(game).offer_seconds == 6
    house.after(seconds=6)
    assert mover.move(game, "solve").guessing
    assert house.faults() == []


def test_a_pause_brings_back_neither_a_missed_pair_nor_an_offer_that_has_lapsed(house, ada):
    room = Room(ada, "Bo Cy")
    game = room.next()
    for move, seconds in ((room.miss, 1), (room.match, 11)):
        move()
        house.after(seconds=seconds)
        for paused in (True, False):
            room.as_host(hosting.change, paused=paused)
            house.after(seconds=2 * paused)
            shown = ada.show(game)
            assert shown.offer_seconds is None
            assert shown.last.kind == "match" or not shown.last.faces


def test_a_pause_holds_the_countdown(house, ada):
    room = Room(ada, "Bo Cy")
    room.next()
    room.let_win("Bo")
    room.as_host(hosting.change, paused=True)
    house.after(minutes=10)
    room.as_host(hosting.change, paused=False)
    house.after(seconds=19)
    assert room.view().status == "between"
    house.after(seconds=1)
    assert room.view().status == "playing"


def test_only_a_host_decides_and_a_member_can_be_made_one(ada, bo):
    room = Room(ada, "Cy Di")
    di = room.number_of("Di")
    for person in (room["Cy"], bo):
        for operation, arguments in (
            (hosting.start_next, ()),
            (hosting.change, ()),
            (hosting.call_off, ("",)),
            (hosting.end, ()),
            (members.add_at_stage, ("Ed",)),
            (members.change, (di,)),
            (members.set_away, (di, True)),
            (members.remove, (di,)),
        ):
            with refused("forbidden"):
                person.write(operation, room.number, *arguments)
    room["Di"].write(members.set_away, room.number, di, True)
    room.as_host(members.change, di, co_host=True)
    assert room["Di"].write(hosting.change, room.number, locked=True).locked
    assert room.view(room.add("Ada", asked_by=ada.account)).you.host
    with refused("forbidden"):
        ada.write(joining.join, room.number)


def test_a_locked_room_lets_in_only_those_who_have_left(ada, bo):
    room = Room(ada, "Cy Di")
    room["Cy"].write(joining.leave, room.number)
    room.as_host(members.remove, room.number_of("Di"))
    room.as_host(hosting.change, locked=True)
    for person in (bo, room["Di"]):
        with refused("room_locked"):
            person.write(joining.join, room.number)
    with refused("room_locked"):
        room.add("Ed")
    room["Cy"].write(joining.join, room.number)
    assert room.view().queue == ("Cy",)


def test_a_name_is_unique_in_its_party_and_a_new_one_shows_in_the_game(ada):
    room = Room(ada, "Bo Cy")
    with refused("name_taken"):
        room.add("BO")
    room.next()
    with refused("name_taken"):
        room.as_host(members.change, room.number_of("Cy"), name="bo")
    room.as_host(members.change, room.number_of("Cy"), name="Cyrus")
    assert room.game.names == ("Bo", "Cyrus")


def test_a_repeated_request_to_join_gets_the_same_place(ada):
    room = Room(ada, "")
    first, again = (room.add("Bo", retry_key="a long secret") for _ in range(2))
    assert (first.id, room.view().queue) == (again.id, ("Bo",))
    with refused("name_taken"):
        room.add("Bo", retry_key="another secret")


def test_a_guest_whose_phone_has_died_keeps_their_score_on_another(ada):
    room = Room(ada, "Bo Cy")
    room.next()
    room.let_win("Bo")
    dead, number = room["Bo"], room.number_of("Bo")
    for _ in range(2):
        room.as_host(members.remove, number)
    assert (room.view(dead).you.attendance, list(room.scores())) == ("removed", ["Cy"])
    room.add("Bo")
    room.as_host(members.remove, number)
    assert room.scores()["Bo"] == (1, 0)


def test_children_without_a_phone_play_at_the_stage(house, ada):
    room = Room(ada, "Bo", options=FLUT, seats=3)
    for child in ("Mia", "Tom"):
        room.as_host(members.add_at_stage, child)
    game = room.next()
    with refused("not_your_turn"):
        ada.fill(game, "a1")
    room["Bo"].fill(game, "a1")
    assert [each.seat for each in ada.fill(game, "b1", "c1").recent] == [0, 1, 2]
    room.as_host(members.change, room.number_of("Bo"), at_stage=True)
    assert room.on_turn() == ["the stage"]
    with refused("bad_request"):
        room.as_host(members.change, room.number_of("Mia"), at_stage=False)


def test_a_game_that_is_called_off_keeps_its_players_first_in_line(house, ada):
    room = Room(ada, "Bo Cy Di", options=FLUT)
    game = room.next()
    room.as_host(hosting.call_off, game.id)
    house.after(minutes=1)
    assert (house.load(game).status, room.view().queue) == ("discarded", ("Bo", "Cy", "Di"))
    room.next()
    room.as_host(hosting.call_off, game.id)
    assert room.view().status == "playing"


def test_an_ended_party_keeps_its_standings_and_takes_nothing_more(house, ada):
    room = Room(ada, "Bo Cy")
    room.next()
    room.let_win("Cy")
    game = room.next()
    for _ in range(2):
        room.as_host(hosting.end)
    room["Cy"].write(joining.leave, room.number)
    house.after(minutes=1)
    assert (room.view().status, room.scores()) == ("over", {"Cy": (1, 0), "Bo": (0, 0)})
    assert (house.load(game).status, ada.read(hosting.hosted_by)) == ("discarded", [])
    for action in (room.next, lambda: room.add("Di")):
        with refused("party_over"):
            action()


def test_a_host_can_have_only_so_many_parties(ada, monkeypatch):
    monkeypatch.setattr(hosting, "MAX_OF_A_HOST", 2)
    first, _ = Room(ada, ""), Room(ada, "")
    with refused("too_many"):
        ada.write(hosting.open_party, "queue", WantedGame(CONFLUX))
    first.as_host(hosting.end)
    assert Room(ada, "").view().status == "lobby"


def test_of_those_who_have_gone_the_one_with_the_lowest_score_is_forgotten(ada, monkeypatch):
    monkeypatch.setattr(joining, "MAX_REMEMBERED", 2)
    room = Room(ada, "Bo Cy")
    room.next()
    room.let_win("Bo")
    for name in ("Bo", "Cy"):
        room[name].write(joining.leave, room.number)
    room.add("Di")
    assert [room.view(room[name]).you.attendance for name in ("Bo", "Cy")] == ["left", None]


def test_a_code_spells_nothing(house):
    drawn = house.read(lambda tx: [codes.new_code(tx) for _ in range(500)])
    assert {len(set(code)) for code in drawn} == {4}
    assert not [code for code in drawn if re.search("[AEIOUY]|FC?K|SHT|KZ", code)]


def test_the_host_can_rename_or_remove_someone_who_has_left(ada):
    room = Room(ada, "Rude Cy")
    room.next()
    room.let_win("Rude")
    room["Rude"].write(joining.leave, room.number)
    (left,) = room.view().left
    room.as_host(members.change, left.number, name="Bo")
    assert list(room.scores()) == ["Bo", "Cy"]
    room.as_host(members.remove, left.number)
    assert (list(room.scores()), room.view().left) == (["Cy"], ())


def test_a_party_is_opened_again_once_with_the_same_game(ada):
    room = Room(ada, "Bo", "teams", FLUT, seats=3)
    with refused("not_over"):
        room.as_host(hosting.open_again)
    room.as_host(members.change, room.number_of("Bo"), co_host=True)
    room.as_host(hosting.end)
    with refused("forbidden"):
        room["Bo"].write(hosting.open_again, room.number)
    first, second = (ada.write(hosting.open_again, room.number) for _ in range(2))
    assert first.code == second.code == room.view().successor != room.view().code
    assert (first.setup.format, first.setup.seats, first.members) == ("teams", 3, ())
