import pytest

from tests.direct import FLUT, refused
from tests.house.parties.room import Room
from tidehall.house.parties import hosting, joining, members
from tidehall.house.parties.hosting import WantedGame


def teams(room):
    return [" ".join(team.members) for team in room.view().teams]


@pytest.mark.both_databases
def test_members_make_their_teams_fillings_in_rotation(ada):
    room = Room(ada, "Bo Cy Di Ed Flo", "teams", FLUT)
    assert teams(room) == ["Bo Di Flo", "Cy Ed"]
    game, movers = room.next(), []
    assert game.names == ("Team Orca", "Team Manta")
    with refused("forbidden"):
        room["Di"].fill(game, "a1")
    for bucket in ("a1", "b1", "c1", "d1", "e1", "a2", "b2"):
        movers += room.on_turn()
        room.mover().fill(game, bucket)
    assert movers == ["Bo", "Cy", "Di", "Ed", "Flo", "Cy", "Bo"]


def test_a_conflux_turn_lasts_until_its_miss_and_its_member_solves(house, ada):
    room = Room(ada, "Bo Cy Di Ed", "teams")
    game = room.next()
    (first,), mover = room.on_turn(), room.mover()
    room.match("900")
    mover.move(game, "solve")
    mover.move(game, "guess", text="not this")
    room.match("800")
    assert room.on_turn() == [first]
    room.miss()
    room.miss()
    mate = {"Bo": "Di", "Cy": "Ed"}[first]
    assert (room.on_turn(), room.view().on_stage.seated_at) == ([mate], room.game.position.seq)
    room.match("700")
    room[mate].move(game, "solve")
    room[mate].move(game, "guess", text=house.deal(game).phrase)
    assert {name for name, (wins, _) in room.scores().items() if wins} == {first, mate}
    assert sorted(team.wins for team in room.view().teams) == [0, 1]


def test_a_move_that_passed_the_seat_on_can_be_sent_again(ada):
    room = Room(ada, "Bo Cy Di Ed", "teams")
    game, mover = room.next(), room.mover()
    room.miss(request_key="lost reply")
    assert mover.move(game, "pick", square=1, request_key="lost reply").seq == 2


def test_a_skipped_members_turn_goes_to_a_team_mate_and_a_newcomer_to_the_smaller_team(ada):
    room = Room(ada, "Bo Cy Di Ed", "teams", FLUT)
    room.next()
    room.skip("Bo")
    room.add("Flo")
    assert (room.on_turn(), teams(room)) == (["Di"], ["Di Flo", "Cy Ed"])
    for name in ("Di", "Flo"):
        room[name].write(joining.leave, room.number)
    assert room.scores() == {"Cy": (1, 0), "Ed": (1, 0), "Bo": (0, 0)}
    assert sorted(teams(room)) == ["Cy", "Ed"]


def test_the_teams_take_turns_to_move_first_in_flut(ada):
    room = Room(ada, "Bo Cy", "teams", FLUT)
    room.next()
    room.let_win("Bo")
    assert room.next().names == ("Team Manta", "Team Orca")


def test_a_new_format_holds_from_the_next_game_and_the_standings_go_on(ada):
    room = Room(ada, "Bo Cy Di Ed Flo Gil")
    room.next()
    room.as_host(hosting.change, format="teams", wanted=WantedGame(FLUT, 3))
    assert (teams(room), room.view().queue) == ([], ("Di", "Ed", "Flo", "Gil"))
    room.let_win("Bo")
    assert teams(room) == ["Di Gil", "Ed Bo", "Flo Cy"]
    assert room.next().kind == "flut"
    room.let_win("Ed")
    room.as_host(hosting.change, format="queue")
    assert len(room.view().queue) == 6
    assert (room.scores()["Bo"], room.scores()["Ed"]) == ((2, 0), (1, 0))
    assert (room.view().teams, room.view().team_games) == ((), 1)
    room.as_host(hosting.end)
    assert [team.wins for team in room.view().teams] == [0, 1, 0]


def test_the_host_may_make_the_teams_uneven_but_not_empty(ada):
    room = Room(ada, "Bo Cy Di Ed", "teams")
    room.as_host(members.change, room.number_of("Cy"), team=0)
    with refused("too_few"):
        room.as_host(members.change, room.number_of("Ed"), team=0)
    with refused("bad_request"):
        room.as_host(members.change, room.number_of("Bo"), team=2)
    room.next()
    assert teams(room) == ["Bo Cy Di", "Ed"]
