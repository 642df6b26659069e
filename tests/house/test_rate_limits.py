"""The house's operations apply the limits themselves, so that no front end can forget one."""

from threading import Event

import pytest

from tests.direct import ADDRESS, BOT, CONFLUX, DAILY_FLUT, FLUT, HOST, OPEN, refused
from tests.house.flut.asking import asker
from tests.serving import PATIENCE
from tidehall import Refusal
from tidehall.house import personal_data, rate_limits, replays, walls
from tidehall.house.accounts import accounts, passwords
from tidehall.house.club import signing_up
from tidehall.house.conflux import packs, winner_continues
from tidehall.house.flut.coach import hint_and_undo, review_views
from tidehall.house.games import creating, rematch
from tidehall.house.rate_limits import NEW_GAMES


def use_up(house, rate, who, *, leaving=0):
    """Start from a whole allowance, and use all of it but `leaving`."""
    house.restart()
    for _ in range(rate.count - leaving):
        house.core.rate_limits.spend(rate, who)


def won_online(ada, bo):
    return bo.resign(ada.open(CONFLUX, bo))


def won_locally(ada, bo):
    return ada.resign(ada.start(CONFLUX, "Ada", "Al"), seat=1)


# Each makes a game, and may follow on from a game that Ada has won.
WAYS_TO_MAKE_A_GAME = {
    "online": (won_online, lambda ada, won: ada.open(FLUT)),
    "local": (won_online, lambda ada, won: ada.start(FLUT, "Ada", "Al")),
    "against a bot": (won_locally, lambda ada, won: ada.start(CONFLUX, HOST, BOT)),
    "daily table": (won_online, lambda ada, won: ada.open(DAILY_FLUT, table=7)),
    "rematch online": (won_online, lambda ada, won: ada.act(rematch.ask, won)),
    "local rematch": (won_locally, lambda ada, won: ada.act(rematch.ask, won)),
    "winner continues online": (
        won_online,
        lambda ada, won: ada.act(winner_continues.against, won, OPEN),
    ),
    "winner continues locally": (
        won_locally,
        lambda ada, won: ada.act(winner_continues.against, won, BOT),
    ),
}


@pytest.mark.parametrize("way", WAYS_TO_MAKE_A_GAME)
def test_every_way_to_make_a_game_is_limited_and_counts_as_one(house, clock, ada, bo, way):
    win, make = WAYS_TO_MAKE_A_GAME[way]
    won = win(ada, bo)
    use_up(house, NEW_GAMES, ada.id)
    before = house.sql("SELECT * FROM games")
    with refused("too_many"):
        make(ada, won)
    assert house.sql("SELECT * FROM games") == before
    clock.now += NEW_GAMES.period / NEW_GAMES.count
    assert make(ada, won).number == won.number + 1
    with refused("too_many"):
        ada.open(FLUT)


def test_at_the_limit_one_can_still_join_a_game_and_accept_a_rematch(house, ada, bo):
    won = won_online(ada, bo)
    use_up(house, NEW_GAMES, ada.id)
    bo.act(rematch.ask, won)
    assert ada.act(rematch.ask, won).status == ada.join(bo.open(FLUT)).status == "running"


def test_a_job_that_the_writer_runs_again_is_counted_once(house, ada):
    use_up(house, NEW_GAMES, ada.id, leaving=2)
    runs, writer_is_held, release = [], Event(), Event()

    def hold_the_writer(db):
        writer_is_held.set()
        release.wait(PATIENCE)

    def open_game(tx):
        runs.append(creating.open_game(tx, ada.account, FLUT, [HOST, OPEN]))

    async def let_go():
        release.set()

    house.core.store.write(hold_the_writer)
    assert writer_is_held.wait(PATIENCE)
    # The two queue up and share a transaction, so the second's refusal rolls the first back.
    empty_post = house.core.write(walls.write, ada.account, None, "")
    outcomes = house.at_once(house.core.write(open_game), empty_post, let_go())
    assert (outcomes, len(runs)) == (["ok", "bad_request", "ok"], 2)
    assert ada.open(FLUT).status == "waiting"
    with refused("too_many"):
        ada.open(FLUT)


@pytest.mark.parametrize(
    ("rate", "wait"),
    [(NEW_GAMES, "in 12 s"), (rate_limits.CONFIRMATION_MAILS, "in 288 minutes")],
)
def test_a_refusal_says_how_long_to_wait(house, rate, wait):
    use_up(house, rate, ADDRESS)
    with pytest.raises(Refusal, match=wait):
        house.core.rate_limits.spend(rate, ADDRESS)


def test_an_operator_can_turn_the_limits_off(house, ada):
    house.restart(rate_limits=False)
    use_up(house, NEW_GAMES, ada.id)
    assert ada.open(FLUT).status == "waiting"


def test_a_clock_that_is_set_back_locks_nobody_out(house, clock, ada):
    use_up(house, NEW_GAMES, ada.id)
    clock.advance(days=-1)
    assert ada.open(FLUT).status == "waiting"


def test_an_accounts_posts_hints_exports_and_password_changes_are_limited(house, ada):
    game = ada.start(FLUT, "Ada", "Al")
    for rate, call in {
        rate_limits.POSTS: lambda core: core.write(walls.write, ada.account, None, "Hello"),
        rate_limits.HINTS: lambda core: hint_and_undo.hint(core, ada.account, game.id),
        rate_limits.EXPORTS: lambda core: personal_data.export(core, ada.account),
        rate_limits.PASSWORD_CHANGES: (
            lambda core: passwords.change(core, ada.credential, "", "a new one", ADDRESS)
        ),
    }.items():
        use_up(house, rate, ada.id)
        assert house.at_once(call(house.core)) == ["too_many"]


def test_sign_ups_files_and_reviews_are_limited_by_address(house, ada):
    game = ada.resign(ada.start(FLUT, "Ada", "Al"))
    for rate, call in [
        (rate_limits.SIGN_UPS, lambda core: core.write(accounts.add_guest, "Di", ADDRESS)),
        (
            rate_limits.SIGN_UPS,
            lambda core: signing_up.with_password(core, "Di", "a new one", ADDRESS),
        ),
        (rate_limits.PACKS, lambda core: packs.read_file(core, b"", ADDRESS)),
        (rate_limits.REPLAYS, lambda core: replays.replay(core, b"", None, ADDRESS)),
        (rate_limits.REVIEWS, lambda core: review_views.review(core, game.id, asker())),
    ]:
        use_up(house, rate, ADDRESS)
        assert house.at_once(call(house.core)) == ["too_many"]
