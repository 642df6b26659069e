"""Everyday work takes no more of SQLite's steps in a large house than in a small one."""

from functools import partial

from benchmarks.growth import fill_with_history
from tests.serving import serve
from tidehall.house.accounts.accounts import Account
from tidehall.house.admin import listing
from tidehall.house.bbs import standings
from tidehall.house.clocks import outages, pulse, sweeper, timeouts
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.flut import daily_overview, daily_tables, rankings
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.flut.news import stories
from tidehall.house.games import creating, lists, moves, next_turns, seating
from tidehall.house.games.players import Player
from tidehall.house.ladder import opponents
from tidehall.house.players import history, pages, past_games, ratings
from tidehall.house.players.past_games import Filter
from tidehall.house.tournaments import honours

ADA, BO = Account(1, "P1"), Account(2, "P2")


def a_game_of_conflux(tx):
    game = creating.open_game(tx, ADA, ConfluxOptions(), [Player("person"), Player("open")])
    moves.play(tx, ADA, seating.join(tx, BO, game.id).id, {"action": "resign"})


def a_rated_game(tx):
    game = creating.open_game(tx, ADA, FlutOptions(), [Player("person"), Player("open")])
    seating.join(tx, BO, game.id)
    for player, bucket in ((ADA, "a1"), (BO, "b1"), (ADA, "c1"), (BO, "d1")):
        moves.play(tx, player, game.id, {"action": "fill", "bucket": bucket})
    assert moves.play(tx, ADA, game.id, {"action": "resign"}).results[0].rated


def a_game_on_the_ladder(tx):
    game = creating.open_game(tx, ADA, ConfluxOptions(), [Player("person"), Player("bot")])
    moves.play(tx, ADA, game.id, {"action": "resign"})
    assert opponents.after(tx, ADA.id, game.id).easier


def latest_game(tx):
    return tx.db.exec_driver_sql("SELECT max(number) FROM games").scalar_one()


def games_of(viewer, *wanted):
    return lambda tx: past_games.find(tx, viewer.id, Filter(*wanted), 0, 20)


WORK = {
    "lobby": lambda tx: lists.lobby(tx, "waiting", 0, 50),
    "rankings": lambda tx: rankings.read_rankings(tx, "live", 0, 50),
    "the boards' league": lambda tx: standings.read(tx, ADA.id, 0, 50).boards[0],
    "news": lambda tx: stories.read(tx, "live", 0, 50),
    "the period of its page": lambda tx: stories.period(tx, "live", 6, 7),
    "its tournaments": lambda tx: honours.in_the_news(tx, "live"),
    "a game's tournament winners": lambda tx: honours.of_game(tx, "conflux", 0, 6),
    "tables": lambda tx: daily_tables.overview(tx, ADA.id, 0, 50),
    "the page of daily games": lambda tx: daily_overview.read(tx, ADA.id),
    "turns": lambda tx: next_turns.of_account(tx, ADA.id),
    "the owner's list of games": lambda tx: listing.latest_games(tx, "", 0, 50),
    "a start": lambda tx: outages.forgive_server(tx, tx.now),
    "a heartbeat": pulse._rest,
    "a sweep": lambda tx: sweeper._earliest(tx, []),
    "a ban": lambda tx: timeouts.withdraw(tx, BO),
    "a player's page": lambda tx: pages.page(tx, "P1", BO.id),
    "a champion's page": lambda tx: pages._reigns(tx, Account(3, "P3")),
    "the rating list": lambda tx: ratings.best_first(tx, "flut", 0, 50),
    "its second page": lambda tx: ratings.best_first(tx, "flut", 20, 20),
    "another's games": games_of(BO, "P1"),
    "those of a kind": games_of(BO, "P1", "conflux"),
    "the games on one's own page": games_of(ADA, "P1"),
    "one's own of a rare kind": games_of(ADA, "", "conflux"),
    "one's own of the usual kind": games_of(ADA, "", "flut"),
    "against an opponent": games_of(ADA, "", None, "P2"),
    "of a kind against an opponent": games_of(ADA, "", "conflux", "P2"),
    "a game against a bot, and the ladder after it": a_game_on_the_ladder,
    "a game": a_game_of_conflux,
    "a rated game": a_rated_game,
    "taking it out of the ratings": lambda tx: history.strike(tx, latest_game(tx)),
}
A_REIGN_EACH = (
    "INSERT INTO reigns (ledger, player_key, name, total, wins, at, listed)"
    " SELECT 'live', 'account:' || account_id, name, 100, 1, 0, 1 FROM seats WHERE account_id > 2"
)
MANY_REIGNS = (
    "INSERT INTO reigns (ledger, player_key, name, total, wins, at, listed)"
    " SELECT 'live', 'account:3', name, game_number, 1, 0, 1 FROM seats WHERE account_id = 1"
)
A_LONG_LADDER = (
    "INSERT INTO ladder_games (game_number, account_id, kind, level, outcome)"
    " SELECT number, 1, 'conflux', 'easy', 'losses' FROM games"
)
A_FULL_HALL = (
    "INSERT INTO hall (ledger, player_key, name, points, games, at, news_id)"
    " SELECT 'live', 'account:' || account_id, name, 1000, 1, 0, game_number FROM seats"
)
A_LEAGUE = (
    "INSERT INTO boards (id, key, name, added_at) VALUES (1, 'wharf', 'Wharf', 0)",
    "INSERT INTO callers (way, key, board_id, account_id)"
    " SELECT 'door', id, 1, id FROM accounts WHERE id != 2",
    "INSERT INTO board_totals VALUES (1, 1, 'flut', 120, 1, 1)",
    "INSERT INTO board_players SELECT id, 1, 1, id, 1, 1 FROM accounts",
)


def steps_of(tx, work):
    steps, driver = [], tx.db.connection.dbapi_connection
    driver.set_progress_handler(lambda: steps.append(1), 1)
    work(tx)
    driver.set_progress_handler(None, 1)
    return len(steps)


def test_no_everyday_query_reads_the_whole_history(tmp_path, clock):
    counted = []
    for games in (1000, 3000):
        with serve(tmp_path / str(games), clock) as served:
            served.sql("DELETE FROM accounts")
            served.sql("DELETE FROM sqlite_sequence")
            served.house.store.write(
                partial(fill_with_history, games=games, accounts=games // 10)
            ).result()
            for statement in (A_REIGN_EACH, MANY_REIGNS, A_LONG_LADDER, A_FULL_HALL, *A_LEAGUE):
                served.sql(statement)
            counted.append(
                {
                    name: served.run(served.house.write(steps_of, work))
                    for name, work in WORK.items()
                }
            )
    small, large = counted
    assert [name for name in WORK if large[name] > 1.2 * small[name]] == []
