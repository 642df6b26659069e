"""No round is paired twice or lost, whatever stops a process and however many there are."""

import pytest

from tests.tournaments import Tournament
from tidehall.house.clocks import sweeper
from tidehall.house.games import creating
from tidehall.house.tournaments import directing, progress

pytestmark = pytest.mark.both_databases


def count(house, table):
    return house.sql(f"SELECT count(*) FROM {table}")[0][0]


def test_two_servers_and_the_director_pair_each_round_once(house):
    cup, other = Tournament.of(house, 4, rounds=3), house.another_process()
    servers, director = (house.core, other.core), cup.director.account
    house.at_once(*(each.write(directing.start, director, cup.id) for each in servers))
    for rounds in (1, 2, 3):
        assert (count(house, "rounds"), count(house, "games")) == (rounds, 2 * rounds)
        losers = [(cup.people[max(game.players)], game) for game in cup.games()]
        last_moves = (
            loser.through(server).moving(game, "resign")
            for (loser, game), server in zip(losers, (house, other), strict=True)
        )
        assert house.at_once(*last_moves) == ["ok", "ok"]
        assert bool(cup.view().next_at) == (rounds < 3)
        house.clock.advance(minutes=1)
        pressed = (each.write(directing.pair_next, director, cup.id) for each in servers)
        assert set(house.at_once(*map(sweeper.sweep, servers), *pressed)) == {"ok"}
    assert (cup.view().winners, house.faults()) == (("Ada",), [])


@pytest.mark.parametrize(
    ("module", "function", "calls"), [(creating, "create", 1), (progress, "save", 0)]
)
def test_a_round_that_is_cut_short_is_paired_whole_later(house, module, function, calls):
    cup = Tournament.started(house, 4)
    cup.play_round()
    real, made = getattr(module, function), []

    def failing(*arguments, **named):
        if len(made) == calls:
            raise InterruptedError
        made.append(real(*arguments, **named))
        return made[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, function, failing)
        with pytest.raises(InterruptedError):
            house.after(minutes=1)
    assert [count(house, table) for table in ("rounds", "pairings", "games")] == [1, 2, 2]
    house.restart()
    house.after(seconds=59)
    assert cup.view().round == 1, "phones get the whole break to come back"
    house.after(seconds=1)
    assert [count(house, table) for table in ("rounds", "pairings", "games")] == [2, 4, 4]


def test_a_damaged_tournament_holds_up_neither_its_games_nor_another_one(house):
    damaged = Tournament.started(house, 4)
    whole = Tournament(damaged.director, name="Whole")
    whole.join(*damaged.people.values())
    whole.do(directing.start)
    games = damaged.games()
    house.sql("UPDATE tournaments SET setup = '[]', wake_at = 0 WHERE id = ?", damaged.id)
    damaged.win(games[0])
    whole.play_round()
    house.after(minutes=1)
    assert (house.load(games[0]).status, whole.view().round) == ("over", 2)
