"""Everyday work takes no more of SQLite's steps in a large house than in a small one."""

from functools import partial

from benchmarks.growth import fill_with_history
from tests.serving import serve
from tidehall.house.accounts.accounts import Account
from tidehall.house.clocks import outages, pulse, sweeper, timeouts
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.flut import daily_tables, news, rankings
from tidehall.house.games import creating, lists, moves, next_turns, seating
from tidehall.house.games.players import Player

ADA, BO = Account(1, "P1"), Account(2, "P2")


def a_game_of_conflux(tx):
    game = creating.open_game(tx, ADA, ConfluxOptions(), [Player("person"), Player("open")])
    moves.play(tx, ADA, seating.join(tx, BO, game.id).id, {"action": "resign"})


WORK = {
    "lobby": lambda tx: lists.lobby(tx, "waiting", 0, 50),
    "rankings": lambda tx: rankings.read_rankings(tx, "live", 0, 50),
    "news": lambda tx: news.read(tx, "live", 0, 50),
    "tables": lambda tx: daily_tables.overview(tx, ADA.id, 0, 50),
    "turns": lambda tx: next_turns.of_account(tx, ADA.id),
    "a start": lambda tx: outages.forgive_server(tx, tx.now),
    "a heartbeat": pulse._rest,
    "a sweep": lambda tx: sweeper._earliest(tx, []),
    "a ban": lambda tx: timeouts.withdraw(tx, BO),
    "a game": a_game_of_conflux,
}
A_REIGN_EACH = (
    "INSERT INTO reigns (ledger, player_key, name, total, wins, at, listed)"
    " SELECT 'live', 'account:' || account_id, name, 100, 1, 0, 1 FROM seats WHERE account_id > 2"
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
            served.sql(A_REIGN_EACH)
            counted.append(
                {
                    name: served.run(served.house.write(steps_of, work))
                    for name, work in WORK.items()
                }
            )
    small, large = counted
    assert [name for name in WORK if large[name] > 1.2 * small[name]] == []
