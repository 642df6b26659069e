"""The boards' league, and the boards beside players' names."""

import pytest

from tests.direct import BOT, CONFLUX, HOST, SMALL_DAILY_FLUT, SMALL_FLUT
from tests.house.bbs.calling import caller
from tidehall.house import personal_data
from tidehall.house.admin import moderation
from tidehall.house.admin.seasons import start_season
from tidehall.house.bbs import affiliations, boards, callers, linking, scoring, standings
from tidehall.house.bbs.scoring import POINT
from tidehall.house.bbs.standings import BestPlayer, Gain, League
from tidehall.house.conflux import champions
from tidehall.house.flut import rankings
from tidehall.house.players import pages, ratings


@pytest.fixture
def zed(house):
    return caller(house, "Zed", "Wharf")


@pytest.fixture
def kim(house):
    return caller(house, "Kim", "Reef")


def league(house, viewer=None):
    return house.read(standings.read, viewer and viewer.id, 0, 50)


def table(house):
    return [
        (each.place, each.name, each.points, each.games, each.wins) for each in league(house).boards
    ]


def under_way(winner, loser):
    """A game of CONFLUX in which both have picked twice, and `winner` has money."""
    game, house = winner.open(CONFLUX, loser), winner.house
    miss = house.squares(game, "take")[0], house.squares(game, "half")[0]
    if game.legal:
        winner.pick(game, *miss)
    loser.pick(game, *miss)
    return winner.pick(game, *house.squares(game, "900"))


def beat(winner, loser):
    return loser.resign(under_way(winner, loser))


@pytest.mark.parametrize(
    ("places", "board_of", "points"),
    [
        ((1, 1), {0: 7, 1: 8}, {0: 1 / 2, 1: 1 / 2}),
        ((1, 2), {0: 7, 1: 7}, {}),
        ((1, 2, 3, 4), {1: 7}, {1: 2 / 3}),
        ((2, 3, 1), {0: 7, 1: 7}, {0: 0, 1: 0}),
        ((1, 1, 3, 4, 5, 6), {0: 7}, {0: 9 / 10}),
    ],
)
def test_a_player_scores_only_against_those_from_elsewhere(places, board_of, points):
    found = scoring.points_by_seat(places, board_of)
    assert {seat: parts / POINT for seat, parts in found.items()} == points


def test_both_games_and_paces_count_and_boards_without_games_come_last(database, house, zed, kim):
    house.write(boards.of_door, "Attic")
    newcomer, won = caller(house, "Lu", "Wharf"), beat(zed, kim)
    beat(zed, house.guest("Ada"))
    daily = house.fill_to_the_end(newcomer.open(SMALL_DAILY_FLUT, kim), newcomer, kim)
    assert daily.winners == (0,)
    assert table(house) == [(1, "Wharf", 3, 3, 3), (2, "Reef", 0, 2, 0), (None, "Attic", 0, 0, 0)]
    wharf, reef, _ = league(house, kim).boards
    assert wharf.points_by_game == {"flut": 1, "conflux": 2}
    assert (wharf.best_player, reef.best_player) == (BestPlayer("Zed", 2), None)
    assert (wharf.yours, reef.yours) == (False, True)
    assert house.read(standings.gain, kim.id, won.id) == Gain("Reef", 0, 2)
    assert zed.export()["board_points"] == [
        {"season": 1, "board": "Wharf", "points": 2, "games": 2, "wins": 2}
    ]
    house.write(moderation.void, daily.id)
    assert (table(house)[:2], house.faults()) == ([(1, "Wharf", 2, 2, 2), (2, "Reef", 0, 1, 0)], [])


def test_a_board_gains_nothing_from_itself_a_bot_or_a_game_given_up_at_once(house, zed, kim):
    beat(zed, caller(house, "Lu", "Wharf"))
    zed.resign(zed.start(CONFLUX, HOST, BOT))
    given_up = kim.resign(zed.open(CONFLUX, kim))
    assert table(house) == [(None, "Wharf", 0, 0, 0), (None, "Reef", 0, 0, 0)]
    assert house.read(standings.gain, zed.id, given_up.id) is None


def test_games_that_end_at_once_on_two_servers_all_count(database, house, zed, kim):
    other, lu, mo = house.another_process(), caller(house, "Lu", "Wharf"), house.guest("Mo")
    first, second = under_way(zed, kim), under_way(lu, mo)
    ends = kim.moving(first, "resign"), mo.through(other).moving(second, "resign")
    assert house.at_once(*ends) == ["ok", "ok"]
    assert (table(house)[0], house.faults()) == ((1, "Wharf", 2, 2, 2), [])


def test_points_stay_with_the_board_when_its_player_is_unlinked_or_erased(house, zed, kim):
    won = beat(zed, kim)
    beat(kim, zed)
    house.write(linking.unlink, house.read(callers.found_by, account_id=kim.id)[0].id)
    house.run(personal_data.erase_wholly(house.core, zed.account))
    assert table(house) == [(1, "Wharf", 1, 2, 1), (1, "Reef", 1, 2, 1)]
    assert [each.best_player for each in league(house).boards] == [None, BestPlayer("Kim", 1)]
    house.write(moderation.void, won.id)
    assert (table(house), house.faults()) == ([(1, "Reef", 1, 1, 1), (2, "Wharf", 0, 1, 0)], [])
    house.sql("UPDATE boards SET removed = true WHERE name = 'Reef'")
    assert table(house) == [(1, "Wharf", 0, 1, 0)]


def test_a_new_season_of_either_ledger_starts_the_league_again(house, clock, zed, kim):
    earlier = beat(zed, kim)
    assert (league(house).since, league(house).last_winners) == (clock.now, [])
    clock.advance(minutes=1)
    for ledger in ("daily", "live"):
        house.write(start_season, ledger)
        assert (league(house).since, league(house).last_winners) == (clock.now, ["Wharf"])
    house.sql("UPDATE boards SET removed = true WHERE name = 'Wharf'")
    assert league(house).last_winners == ["Wharf"]
    house.sql("UPDATE boards SET removed = false")
    beat(kim, zed)
    house.write(moderation.void, earlier.id)
    assert table(house) == [(1, "Reef", 1, 1, 1), (2, "Wharf", 0, 1, 0)]
    assert (league(house).last_winners, house.faults()) == ([], [])


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE board_results SET points = 60", "game 1: the boards' league does not have it"),
        ("UPDATE board_totals SET wins = 2", "board 1: its standing is not what its games make"),
        ("DELETE FROM board_players", "its points for its board are not what its games make"),
    ],
)
def test_verify_finds_damage(house, zed, kim, damage, fault):
    beat(zed, kim)
    house.sql(damage)
    assert fault in house.faults()[0]


def test_boards_stand_beside_names_once_one_has_a_name(house, ada):
    def shown(ledger="live"):
        rows = (
            *house.read(rankings.read_rankings, ledger, 0, 10),
            *house.read(champions.top_ten, ledger),
            *house.read(ratings.best_first, "flut", 0, 10),
            house.read(pages.page, "Zed", None),
        )
        return [each.board for each in rows if each.name == "Zed"]

    zed = caller(house, "Zed")
    house.fill_to_the_end(zed.open(SMALL_FLUT, ada), zed, ada)
    beat(zed, ada)
    assert (shown(), league(house)) == ([None] * 4, League([], None, []))
    house.write(boards.of_door, "bbs", "Wharf")
    assert (shown(), league(house).boards[0].games) == (["Wharf"] * 4, 2)
    assert house.read(affiliations.in_ledger, zed.ledger, ["zed"]) == {}
