import pytest

from tests.direct import CONFLUX, FLUT, SMALL_FLUT, refused
from tests.house.parties.room import Room
from tidehall.house.conflux import champions, packs
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.games import rematch
from tidehall.house.parties import hosting, joining
from tidehall.house.parties.hosting import WantedGame
from tidehall.phrases.reading.checking import Entry


def pack_of(host, *phrases):
    pack = host.write(packs.save, "Family", "en", [Entry(1, each, "") for each in phrases])
    return ConfluxOptions(phrases=PhraseChoice(pack=pack.id))


@pytest.mark.both_databases
def test_the_winner_stays_on_and_the_next_game_starts_by_itself(house, ada):
    room = Room(ada, "Bo Cy Di Ed")
    house.after(hours=1)
    assert room.view().status == "lobby"
    assert room.next().names == ("Bo", "Cy")
    room.let_win("Cy")
    assert (room.view().queue, room.view().champion.name) == (("Di", "Ed", "Bo"), "Cy")

    house.after(seconds=19)
    assert room.view().status == "between"
    house.after(seconds=1)
    assert room.game.names == ("Cy", "Di")
    room.let_win("Cy")
    assert (room.view().queue, room.view().champion.streak) == (("Ed", "Bo", "Di"), 2)
    room.next()
    room.let_win("Ed")
    assert (room.view().queue, room.view().champion.streak) == (("Bo", "Di", "Cy"), 1)
    assert room.scores() == {"Cy": (2, 0), "Ed": (1, 0), "Bo": (0, 0), "Di": (0, 0)}


def test_after_a_draw_all_go(house, ada):
    room = Room(ada, "Bo Cy Di")
    game = room.next()
    for card in ("600", "500"):
        room.match(card)
    room.miss()
    solver = room.mover()
    room.match("100")
    solver.move(game, "solve")
    assert solver.move(game, "guess", text=house.deal(game).phrase).money == (1100, 1100)
    assert (room.view().queue, room.view().champion) == (("Di", "Bo", "Cy"), None)
    assert set(room.scores().values()) == {(0, 0)}


def test_a_flut_board_takes_as_many_as_it_has_seats_and_the_champion_moves_last(ada):
    room = Room(ada, "Bo Cy Di Ed Flo", options=FLUT, seats=3)
    assert room.next().names == ("Bo", "Cy", "Di")
    room.let_win("Bo")
    assert room.next().names == ("Ed", "Flo", "Bo")
    assert room.view().queue == ("Cy", "Di")


def test_with_too_few_people_the_board_has_fewer_seats_but_never_one(ada):
    room = Room(ada, "Bo", options=FLUT, seats=4)
    with refused("too_few"):
        room.next()
    room.add("Cy")
    assert room.next().names == ("Bo", "Cy")


def test_the_countdown_waits_for_a_second_player(house, ada):
    room = Room(ada, "Bo Cy")
    room.next()
    room["Cy"].write(joining.leave, room.number)
    assert (room.scores(), room.view().next_at) == ({"Bo": (1, 0)}, None)
    house.after(minutes=5)
    room.add("Di")
    house.after(seconds=20)
    assert room.game.names == ("Bo", "Di")


def test_whoever_is_skipped_hands_their_seat_to_the_next_in_line(house, ada):
    room = Room(ada, "Bo Cy Di Ed")
    game = room.next()
    (away,) = room.on_turn()
    money = room.match().money
    room.skip(away)
    room.skip(away)
    assert (room.on_turn(), room.view().queue) == (["Di"], ("Ed",))
    assert (room.game.id, room.game.position.money) == (game.id, money)
    with refused("forbidden"):
        room[away].resign(game)
    room[away].write(joining.join, room.number)
    assert room.view().queue == ("Ed", away)


def test_a_flut_game_goes_on_without_a_seat_that_nobody_can_take(house, ada):
    room = Room(ada, "Bo Cy Di", options=FLUT, seats=3)
    room.next()
    room.skip("Bo")
    room.skip("Bo", away=False)
    assert (room.on_turn(), room.view().queue) == (["Cy"], ("Bo",))
    room["Di"].resign(room.game)
    assert room.scores()["Cy"] == (1, 0)
    assert house.faults() == []


def test_a_partys_games_have_no_clock_and_count_nowhere(house, ada, bo, cy):
    room = Room(ada, "", options=SMALL_FLUT)
    for member in (bo, cy):
        member.write(joining.join, room.number)
    game = room.next()
    house.after(hours=11)
    assert not house.fill_to_the_end(game, bo, cy).counted
    assert not any(result.rated for result in house.load(game).results)
    with refused("not_offered"):
        bo.act(rematch.ask, game)
    room.as_host(hosting.change, wanted=WantedGame(CONFLUX))
    assert not bo.beat(room.next(), cy).may_continue
    assert house.read(champions.held_by, bo.id) == {}
    assert house.sql("SELECT * FROM rankings") == house.sql("SELECT * FROM reigns") == []
    assert house.faults() == []


def test_no_phrase_comes_again_while_the_room_has_not_had_them_all(house, ada):
    phrases = ["little red fox", "blue whale", "green frog", "big black cat"]
    room, dealt = Room(ada, "Bo Cy Di Ed Flo Gil", options=pack_of(ada, *phrases)), []
    for _ in range(8):
        game = room.next()
        dealt.append(house.deal(game).phrase.lower())
        room.let_win(game.names[1])
    assert sorted(dealt[:4]) == sorted(dealt[4:]) == sorted(phrases)


def test_a_removed_pack_stops_the_countdown_until_the_host_chooses_again(house, ada):
    options = pack_of(ada, "little red fox")
    room = Room(ada, "Bo Cy", options=options)
    room.next()
    ada.write(packs.remove, options.phrases.pack)
    room.let_win("Bo")
    house.after(seconds=20)
    assert (room.view().status, room.view().next_at) == ("between", None)
    with refused("not_offered"):
        room.next()
    room.as_host(hosting.change, wanted=WantedGame(CONFLUX))
    assert room.next().names == ("Bo", "Cy")


def test_a_game_at_a_party_ends_no_reign_online(house, ada, bo, cy):
    won = bo.beat(bo.open(CONFLUX, cy), cy)
    room = Room(ada, "Di")
    bo.write(joining.join, room.number)
    room.next()
    assert bo.show(won).may_continue
