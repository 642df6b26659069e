"""A new name reaches every game and score that had the old one."""

import pytest

from tests.direct import BOT, CONFLUX, FLUT, HOST, OPEN, SMALL_FLUT, Person, names, refused
from tests.house.admin.playing import played_out
from tests.house.parties.room import Room
from tidehall.house import personal_data, renaming, walls
from tidehall.house.accounts import accounts
from tidehall.house.admin import members, moderation
from tidehall.house.conflux import champions, winner_continues
from tidehall.house.flut import audit, forgetting, rankings
from tidehall.house.flut.news import stories
from tidehall.house.games import rematch
from tidehall.house.games.players import Player
from tidehall.house.live import topics
from tidehall.house.parties import joining
from tidehall.house.renaming import seats, steps
from tidehall.store.tables import metadata


@pytest.fixture(autouse=True)
def _short_steps(monkeypatch):
    monkeypatch.setattr(seats, "GAMES_IN_A_STEP", 2)
    monkeypatch.setattr(forgetting, "STORIES_IN_A_STEP", 2)
    for module in (rankings, audit):
        monkeypatch.setattr(module, "HALL_POINTS", 12)


def rename(person, name):
    house = person.house
    house.run(members.change(house.core, person.id, members.Changes(name=name)))
    return Person(house, house.read(accounts.current, person.id), person.token)


def begin(person, name):
    person.write(renaming.begin, name, person.read(renaming.namesakes, name))


def scores(house, ledger, **shown_as):
    """The rows of the Rankings, Hall and top ten, with some names replaced."""
    rows = [
        *house.read(rankings.read_rankings, ledger, 0, None),
        *house.read(rankings.read_hall, ledger, 0, None),
        *house.read(champions.top_ten, ledger),
    ]
    return sorted(str(vars(row) | {"name": shown_as.get(row.name, row.name)}) for row in rows)


def traces(house, name):
    return [
        table
        for table in metadata.tables.keys() - {"owners_log"}
        for row in house.sql(f"SELECT * FROM {table}")
        if {name, name.lower()} & set(map(str, row))
    ]


def win_at_her_screen(person, game):
    """The second seat resigns, whoever's turn it is."""
    return person.resign(game, seat=1)


@pytest.mark.both_databases
def test_the_new_name_replaces_the_old_one_everywhere(house, ada, bo):
    for _ in range(2):
        finished = played_out(ada, ada.open(SMALL_FLUT, bo))
        played_out(ada, ada.start(SMALL_FLUT, "Ada", "Al"))
    played_out(ada, bo.join(ada.start(SMALL_FLUT, HOST, OPEN, BOT)))
    ada.beat(ada.open(CONFLUX, bo), bo)
    win_at_her_screen(ada, ada.start(CONFLUX, "Ada", "Al"))
    running, challenge = ada.open(FLUT, bo), bo.start(FLUT, HOST, Player("invited", "Ada"))
    ledgers = ("live", ada.ledger, bo.ledger)
    expected = [scores(house, ledger, Ada="Zoe") for ledger in ledgers]

    with house.watching(running) as changes:
        next(changes)
        rename(ada, "Zoe")
        assert next(changes).names == ("Zoe", "Bo")
    assert names(bo.show(finished)) == ["Zoe", "Bo"]
    assert bo.show(challenge).players[1].kept_for == "Zoe"
    assert house.read(stories.read, "live", 0, 1)[0].players == ("Zoe", "Bo")
    assert [scores(house, ledger) for ledger in ledgers] == expected
    assert traces(house, "Ada") == house.faults() == []


def test_a_new_name_is_news_on_the_walls_where_they_have_posted(house, ada, bo, cy):
    game = ada.open(FLUT, bo)
    cy.write(walls.write, game.id, "Go on")
    wanted = [topics.of_wall(None), topics.of_wall(game.id)]
    before = house.read(topics.revisions, wanted)
    rename(cy, "Zoe")
    after = house.read(topics.revisions, wanted)
    assert [after[each] - before[each] for each in wanted] == [1, 1]


def test_a_new_name_is_checked_as_at_signing_up_but_may_be_like_ones_own(house, ada, bo):
    for name, code in (("BO", "name_taken"), ("B\u043e", "name_taken"), (" ", "bad_name")):
        with refused(code):
            rename(ada, name)
    game = ada.start(FLUT, HOST, BOT)
    assert names(rename(ada, " ADA ").show(game)) == ["ADA", "Guppy"]


def test_a_bot_with_the_new_name_keeps_its_own_scores_under_a_number(house, ada, bo):
    shared = played_out(ada, bo.join(ada.start(SMALL_FLUT, HOST, OPEN, BOT)))
    own = played_out(ada, ada.start(SMALL_FLUT, HOST, BOT))
    expected = scores(house, ada.ledger, Ada="Guppy", Guppy="Guppy 2")
    guppy = rename(ada, "Guppy")
    assert names(bo.show(shared)) == ["Guppy", "Bo", "Guppy 2"]
    assert names(guppy.act(rematch.ask, own)) == ["Guppy 2", "Guppy"]
    assert scores(house, ada.ledger) == expected
    assert house.faults() == []


def test_a_second_player_with_the_new_name_keeps_their_whole_reign(house, ada):
    first = win_at_her_screen(ada, ada.start(CONFLUX, "Kim", "Ada"))
    second = win_at_her_screen(
        ada, ada.act(winner_continues.against, first, Player("person", "Al"))
    )
    kim = rename(ada, "Kim")
    assert [names(kim.show(game)) for game in (first, second)] == [
        ["Kim 2", "Kim"],
        ["Kim 2", "Al"],
    ]
    win_at_her_screen(kim, kim.act(winner_continues.against, second, HOST))
    assert house.sql("SELECT name, wins FROM reigns") == [("Kim 2", 3)]
    assert house.faults() == []


def test_scores_under_a_name_that_never_sat_beside_the_account_become_its_own(house, ada):
    played = [played_out(ada, ada.start(SMALL_FLUT, n, "Al")) for n in ("Ada", "Kim")]
    rename(ada, "Kim")
    assert [names(ada.show(game)) for game in played] == [["Kim", "Al"]] * 2
    assert house.faults() == []


def test_a_renaming_that_is_cut_short_is_finished_later_whatever_happens_meanwhile(house, ada, bo):
    played = [played_out(ada, ada.open(SMALL_FLUT, bo)) for _ in range(4)]
    running = ada.open(SMALL_FLUT, bo)
    begin(ada, "Zoe")
    assert [names(bo.show(game))[0] for game in played] == ["Zoe", "Zoe", "Ada", "Ada"]
    with refused("busy"):
        begin(bo, "Ada")
    house.write(moderation.void, played[0].id)
    played_out(ada, running)
    bo.act(rematch.ask, running)
    house.restart()
    house.run(renaming.finish(house.core))
    assert traces(house, "Ada") == house.faults() == []
    assert names(rename(bo, "Ada").show(running)) == ["Zoe", "Ada"]


def test_an_account_that_is_erased_while_it_is_renamed_leaves_neither_name(house, ada, bo):
    for _ in range(3):
        bo.resign(ada.open(FLUT, bo))
    begin(ada, "Zoe")
    house.run(personal_data.erase_wholly(house.core, ada.account))
    assert not house.write(steps.step)
    assert (
        traces(house, "Ada") == traces(house, "Zoe") == house.sql("SELECT * FROM renamings") == []
    )


def test_a_party_shows_the_new_name_unless_a_guest_has_it(ada, bo):
    room = Room(bo, "Kim")
    ada.write(joining.join, room.number, None)
    room.next()
    for name in ("Zoe", "Kim"):
        ada = rename(ada, name)
        assert {member.name for member in room.view().members} == {"Kim", "Zoe"}
        assert set(room.game.names) == {"Kim", "Zoe"}
