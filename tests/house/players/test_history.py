"""Ratings follow from the results in the order in which the games ended, also after a void."""

from collections import Counter, defaultdict
from importlib import import_module
from random import Random
from statistics import mean

import pytest

from tests.direct import HOST, OPEN
from tests.house.players.playing import beats, begun, listed, page_of
from tidehall.house import personal_data
from tidehall.house.admin import audit, moderation
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games import creating, moves, seating
from tidehall.house.players import history

MIGRATION = "tidehall.store.migrations.versions.0015_ratings"
TABLES = [
    "rating_changes",
    "ratings",
    "rating_counts",
    "appearances",
    "meetings",
    "player_records",
    "versus",
]


def by_the_rule(positions):
    """Each account's rating and number of games, worked out without any of the house's code."""
    rating, games = defaultdict(lambda: 1500), Counter()
    for players, end in positions:
        level = [
            (2, 0) if n in end.winners else (0, 0) if n in end.resigned else (1, end.race.full[n])
            for n in range(len(players))
        ]
        before = [rating[each] for each in players]
        for n, player in enumerate(players):
            others = [m for m in range(len(players)) if m != n]
            share = mean((level[n] > level[m]) + (level[n] == level[m]) / 2 for m in others)
            expected = mean(1 / (1 + 10 ** ((before[m] - before[n]) / 400)) for m in others)
            rating[player] += (60 if games[player] < 10 else 24) * (share - expected)
            games[player] += 1
    return {each: (pytest.approx(rating[each], abs=1e-9), games[each]) for each in games}


def random_game(tx, players, chance):
    """Gives the game, and whether everyone made two fillings."""
    game = creating.open_game(tx, players[0], FlutOptions(4, 4), [HOST, *[OPEN] * len(players[1:])])
    for player in players[1:]:
        game = seating.join(tx, player, game.id)
    fillings = [0] * len(players)
    while game.active:
        seat, move = game.position.turn, {"action": "resign"}
        if (buckets := game.position.buckets()) and chance.random() > 0.02:
            move = {"action": "fill", "bucket": chance.choice(buckets)}
            fillings[seat] += 1
        game = moves.play(tx, players[seat], game.id, move)
    return game, min(fillings) >= 2


def stored(house):
    rows = house.sql("SELECT account_id, rating, games FROM ratings")
    return {account_id: (rating, games) for account_id, rating, games in rows}


def test_random_games_voids_and_an_upgrade_give_the_ratings_of_the_rule(house, monkeypatch):
    monkeypatch.setattr(history, "SEATS_IN_A_STEP", 13)
    chance, rated = Random(3), {}
    people = [house.guest(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
    for number in range(22):
        players = [each.account for each in chance.sample(people, 2 + number % 5)]
        house.clock.advance(minutes=1)
        game, long_enough = house.write(random_game, players, chance)
        if long_enough:
            rated[game.id] = [each.id for each in players], game.position
        if number in (8, 14, 15):
            # The steps that are left are taken between the next games.
            del rated[voided := chance.choice(list(rated)[:2])]
            house.write(moderation.void, voided)
            assert house.read(history.stale)
        elif number > 8:
            house.write(history.step)
    house.run(history.catch_up(house.core))
    expected = by_the_rule(rated.values())
    assert {len(players) for players, _ in rated.values()} == {2, 3, 4, 5, 6}
    assert max(games for _, games in expected.values()) > 11
    assert stored(house) == expected

    people[0].write(personal_data.erase)
    del expected[people[0].id]
    assert (stored(house), house.faults()) == (expected, [])

    for table in TABLES:
        house.sql(f"DELETE FROM {table}")
    house.write(lambda tx: import_module(MIGRATION).fill(tx.db))
    assert (stored(house), house.faults()) == (expected, [])


@pytest.mark.both_databases
def test_the_order_is_that_of_the_ends_whatever_the_numbers_and_clocks_say(house, ada, bo):
    other_server = house.another_process()
    first_begun, first_ended = begun(ada, bo), begun(ada, bo)
    bo.resign(first_ended)
    house.clock.advance(hours=-1)
    ada.through(other_server).resign(first_begun)
    assert listed(house) == [(1, "Bo", 1505), (2, "Ada", 1495)]
    first, second = page_of(ada).ratings["flut"].curve
    assert (first.rating, second.rating, second.at) == (1530, 1495, first.at)
    assert house.faults() == []


def test_a_void_leaves_things_as_if_the_game_had_never_been_played(house, ada, bo, cy):
    voided = beats(ada, bo)
    beats(bo, cy)
    for _ in range(2):
        house.write(moderation.void, voided.id)
        assert listed(house) == [(1, "Bo", 1530), (2, "Cy", 1470)]
    page = page_of(ada, bo)
    assert (page.ratings["flut"].games, page.records["flut"].wins, page.versus.losses) == (0, 0, 0)
    assert house.faults() == []


def test_a_game_that_is_damaged_beyond_repair_leaves_the_ratings_too(house, ada, bo):
    game = beats(ada, bo)
    house.sql("UPDATE games SET setup = '[]', revision = revision + 1")
    house.write(moderation.void, game.id)
    assert (listed(house), house.faults()) == ([], [])


def test_a_server_finishes_what_a_void_has_left(house, ada, bo, monkeypatch):
    monkeypatch.setattr(history, "SEATS_IN_A_STEP", 3)
    monkeypatch.setattr(history, "_SECONDS_BETWEEN_LOOKS", 0)
    voided, *_ = beats(bo, ada), beats(ada, bo), beats(ada, bo)
    house.write(moderation.void, voided.id)
    assert house.read(history.stale)
    assert house.faults() == [], "what is still being worked out is no fault"

    async def caught_up():
        while await house.core.read(history.stale):
            pass

    with house.sweeping():
        house.run(caught_up())
    assert listed(house) == [(1, "Ada", 1555), (2, "Bo", 1445)]


@pytest.mark.both_databases
def test_a_deleted_account_changes_no_rating_and_keeps_only_what_those_rest_on(house, ada, bo, cy):
    voided, _ = beats(cy, bo), beats(ada, bo)
    running = begun(ada, bo, cy)
    others = stored(house)
    del others[ada.id]
    ada.write(personal_data.erase)
    assert stored(house) == others
    assert page_of(bo).records["flut"].losses == 2

    cy.resign(running)
    house.write(moderation.void, voided.id)
    # Bo has lost to Ada, and then come first with 1470 against 1530 and 1500.
    assert listed(house) == [(1, "Bo", 1504), (2, "Cy", 1485)]
    keeping = [
        table
        for table in set(TABLES) - {"rating_counts"}
        if house.sql(f"SELECT 1 FROM {table} WHERE account_id = {ada.id}")
    ]
    assert (keeping, house.faults()) == (["rating_changes"], [])


DAMAGE = {
    "UPDATE ratings SET rating = rating + 0.01": "its rating in flut is not",
    "DELETE FROM ratings": "its rating in flut is not",
    "UPDATE rating_changes SET rating = rating + 0.01": "do not follow from the games before",
    "UPDATE rating_changes SET ordinal = 3 WHERE ordinal = 1": "do not follow from the games",
    "DELETE FROM rating_changes WHERE ordinal = 2": "game 2: the ratings do not have it",
    "UPDATE rating_counts SET players = 2": "the ranks in flut",
    "UPDATE appearances SET outcome = 'draws'": "records do not have it",
    "DELETE FROM meetings WHERE game_number = 2": "game 2: the players' records",
    "UPDATE player_records SET wins = wins + 1": "totals in player_records",
    "DELETE FROM versus": "totals in versus",
}


def test_verify_finds_each_kind_of_damage(house, ada, bo):
    def damage_and_roll_back(tx, statement):
        tx.db.exec_driver_sql(statement)
        raise LookupError(audit.verify(tx).faults)

    beats(ada, bo)
    beats(bo, ada)
    for statement, fault in DAMAGE.items():
        with pytest.raises(LookupError, match=fault):
            house.write(damage_and_roll_back, statement)


def test_an_export_holds_the_ratings_their_history_and_the_records(ada, bo):
    game = beats(ada, bo)
    export = bo.export()
    own = export["ratings"]["flut"]
    assert (own["rating"], own["games"]) == (1470, 1)
    assert [(each["game_id"], each["previous"]) for each in own["history"]] == [(game.id, 1500)]
    assert export["wins_and_losses"]["flut"] == {"wins": 0, "draws": 0, "losses": 1}
    assert export["opponents"] == [{"name": "Ada", "wins": 0, "draws": 0, "losses": 1}]
