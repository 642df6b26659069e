"""A party through restarts, bans and odd orders of events, and its end when nobody uses it."""

from contextlib import suppress
from random import Random

import pytest

from tests.direct import ADDRESS, CONFLUX, SMALL_FLUT, refused
from tests.house.parties.room import Room
from tidehall import Refusal
from tidehall.house import personal_data
from tidehall.house.accounts import accounts, party_guests
from tidehall.house.admin import moderation
from tidehall.house.clocks import sweeper
from tidehall.house.parties import clearing, hosting, joining, members
from tidehall.house.parties.hosting import WantedGame

TABLES = ("accounts", "tokens", "games", "moves", "parties", "party_members", "played_phrases")


def counts(house):
    return {table: house.sql(f"SELECT count(*) FROM {table}")[0][0] for table in TABLES}


def test_a_restart_gives_back_the_offer_and_the_countdown(house, ada):
    room = Room(ada, "Bo Cy Di")
    game, mover = room.next(), room.mover()
    room.match()
    room.guess("Di")
    house.clock.skip(minutes=3)
    house.restart()
    assert mover.show(game).offer_seconds == 10
    room.let_win("Bo")
    house.clock.skip(minutes=3)
    house.restart()
    house.after(seconds=19)
    assert (room.view().status, room.scores()["Di"]) == ("between", (0, 23))
    assert house.faults() == []


@pytest.mark.both_databases
def test_two_servers_and_the_host_start_one_game_between_them(house, ada):
    room, other = Room(ada, "Bo Cy"), house.another_process()
    room.next()
    room.let_win("Bo")
    house.clock.advance(seconds=20)
    pressed = house.core.write(hosting.start_next, ada.account, room.number)
    assert (
        house.at_once(sweeper.sweep(house.core), sweeper.sweep(other.core), pressed) == ["ok"] * 3
    )
    assert counts(house)["games"] == 2


@pytest.mark.both_databases
def test_an_idle_party_is_cleared_away_with_its_games_and_guests(house, ada, bo, monkeypatch):
    monkeypatch.setattr(clearing, "GAMES_IN_A_STEP", 1)
    before, room = counts(house), Room(ada, "Cy Di")
    house.write(party_guests.add, "Never joined", ADDRESS)
    bo.write(joining.join, room.number)
    room.next()
    room.let_win("Cy")
    room.as_host(hosting.change, wanted=WantedGame(SMALL_FLUT))
    game = room.next()
    assert [each.name for each in house.read(accounts.everyone)] == ["Ada", "Bo"]

    house.after(hours=11)
    bo.fill(game, "a1")
    house.after(hours=11)
    assert room.view().status == "playing"
    house.after(hours=1)
    with refused("not_found"):
        room.view()
    assert counts(house) == before
    assert {name for (name,) in house.sql("SELECT name FROM topics")} == {f"account:{bo.id}"}


def test_a_guest_who_has_gone_on_to_another_party_is_kept(house, ada):
    first = Room(ada, "Bo")
    house.after(hours=11)
    second = Room(ada, "")
    first["Bo"].write(joining.join, second.number)
    house.after(hours=2)
    assert house.read(accounts.by_token, first["Bo"].token).name == "Bo"


def test_a_damaged_party_is_cleared_away_and_stops_nothing_else(house, ada):
    Room(ada, "Bo Cy").next()
    house.sql("UPDATE parties SET state = '[1]'")
    house.restart()
    house.after(hours=12)
    assert counts(house)["parties"] == counts(house)["games"] == 0


def test_a_banned_members_seat_goes_to_the_next_in_line(house, ada, bo):
    room = Room(ada, "")
    bo.write(joining.join, room.number)
    for name in ("Cy", "Di"):
        room.add(name)
    room.next()
    house.write(moderation.set_standing, "Bo", "banned")
    assert (room.game.status, room.game.names) == ("running", ("Di", "Cy"))


def test_deleting_an_account_takes_its_name_out_of_a_party_and_ends_its_own(house, ada, bo):
    room = Room(ada, "Cy")
    bo.write(joining.join, room.number, "Bobby")
    room.next()
    code = room.view().code
    assert bo.export()["parties"] == [{"code": code, "name": "Bobby", "wins": 0, "guess_points": 0}]
    house.run(personal_data.erase_wholly(house.core, bo.account))
    assert "Bobby" not in str(
        house.sql("SELECT state FROM parties") + house.sql("SELECT * FROM seats")
    )
    assert room.scores() == {"Cy": (1, 0)}

    house.run(personal_data.erase_wholly(house.core, ada.account))
    house.catch_up()
    assert counts(house)["parties"] == counts(house)["games"] == counts(house)["tokens"] == 0


def something_happens(room, chance):
    name = chance.choice(list(room.guests))
    person, view = room[name], room.view()
    number = chance.choice(view.members).number if view.members else 1
    wanted = chance.choice([WantedGame(CONFLUX), WantedGame(SMALL_FLUT, chance.randint(2, 4))])
    happenings = {
        lambda: room.add(f"Guest {len(room.guests)}"): 1,
        lambda: person.write(joining.join, room.number): 4,
        lambda: person.write(joining.leave, room.number): 1,
        lambda: person.resign(room.game) if view.game_id else None: 3,
        lambda: room.as_host(members.set_away, number, chance.random() < 0.5): 2,
        lambda: room.as_host(members.remove, number): 1,
        lambda: room.as_host(members.change, number, team=chance.randrange(3)): 1,
        lambda: room.as_host(members.change, number, at_stage=chance.random() < 0.3): 1,
        lambda: room.as_host(hosting.change, format=chance.choice(["queue", "teams"])): 1,
        lambda: room.as_host(hosting.change, wanted=wanted): 1,
        lambda: room.as_host(hosting.call_off, view.game_id): 0.3,
        lambda: make_a_move(room, chance) if view.status == "playing" else room.next(): 8,
    }
    chance.choices(list(happenings), list(happenings.values()))[0]()


def make_a_move(room, chance):
    game, mover = room.game, room.mover()
    choice = chance.choice(mover.view(game).legal)
    (mover.fill if game.kind == "flut" else mover.pick)(game, choice)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_happens_everyone_has_one_place_and_one_screen_can_move(house, ada, seed):
    room, chance = Room(ada, "Bo Cy Di Ed"), Random(seed)
    for _ in range(150):
        with suppress(Refusal):
            something_happens(room, chance)
        view = room.view()
        placed = [*view.queue, *(name for team in view.teams for name in team.members)]
        if view.status == "playing":
            assert len(room.on_turn()) == 1
            placed += [each.name for each in view.on_stage.seats if each.name and not view.teams]
        elif view.champion:
            placed.append(view.champion.name)
        assert sorted(placed) == sorted(each.name for each in view.members if not each.away)
    assert room.view().games_played > 2
    assert house.faults() == []
