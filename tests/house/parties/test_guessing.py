from dataclasses import replace

from tests.direct import FLUT, refused
from tests.house.parties.room import Room
from tidehall.house.parties import guessing, hosting, joining, members


def test_the_first_right_guess_earns_a_point_for_each_covered_square(ada):
    room = Room(ada, "Bo Cy Di Ed Flo")
    room.next()
    with refused("cannot_guess"):
        room.guess("Di")
    room.match("900")
    room.guess("Di")
    room.guess("Ed", "no idea")
    with refused("already_guessed"):
        room.guess("Ed")
    assert room.view().guesses == 2
    room.match("800")
    assert room.view().guesses == 0
    room.guess("Di")
    room.guess("Ed")
    room.guess("Flo", "no idea")
    assert set(room.scores().values()) == {(0, 0)}

    room.let_win("Bo")
    right = [(each.name, each.points) for each in room.view().on_stage.right_guesses]
    assert right == [("Di", 23), ("Ed", 21)]
    with refused("cannot_guess"):
        room.guess("Flo")
    room.next()
    room.let_win("Bo")
    assert [room.scores()[name][1] for name in ("Di", "Ed", "Flo")] == [23, 21, 0]


def test_nothing_that_anyone_is_shown_depends_on_whether_a_guess_was_right(house, ada):
    def all_that_is_shown(text):
        room = Room(ada, "Bo Cy Di")
        room.next()
        for card in ("900", "800"):
            room.match(card)
            room.guess("Di", text)
        room["Di"].write(joining.leave, room.number)
        views = [room.view(each) for each in (None, ada, *room.guests.values())]
        return [replace(each, code="", key="", game_id="") for each in views]

    assert all_that_is_shown(None) == all_that_is_shown("no idea")


def test_leaving_or_moving_to_another_phone_brings_no_second_guess(ada):
    room = Room(ada, "Bo Cy Di")
    room.next()
    room.match()
    room.guess("Di", "no idea")
    room["Di"].write(joining.leave, room.number)
    with refused("forbidden"):
        room.guess("Di")
    room["Di"].write(joining.join, room.number)
    room.as_host(members.remove, room.number_of("Di"))
    room.add("Di")
    with refused("already_guessed"):
        room.guess("Di")


def test_in_teams_everyone_may_guess_but_the_member_on_turn(ada):
    room = Room(ada, "Bo Cy Di Ed", "teams")
    room.next()
    room.match()
    for _ in range(2):
        barred = [name for name, each in room.guests.items() if not room.view(each).you.may_guess]
        assert barred == room.on_turn()
        room.miss()


def test_a_guess_that_cannot_count_is_refused_and_not_used_up(ada):
    room = Room(ada, "Bo Cy Di Ed")
    earlier = room.next()
    room.let_win("Bo")
    room.next()
    room.match()
    with refused("stale"):
        room["Ed"].write(guessing.guess, room.number, "red fox", earlier.id)
    with refused("bad_request"):
        room.guess("Ed", " ?! ")
    room.guess("Ed")
    room.as_host(hosting.end)
    assert room.scores()["Ed"] == (0, 23)


def test_flut_has_nothing_to_guess(ada):
    room = Room(ada, "Bo Cy Di", options=FLUT)
    room["Bo"].fill(room.next(), "a1")
    with refused("cannot_guess"):
        room.guess("Di", "red fox")
