"""The notices of a tournament's games."""

from datetime import timedelta

import pytest

from tests.direct import ADDRESS, CONFLUX, DAILY_FLUT
from tests.house.notices.post import Post
from tests.tournaments import Tournament
from tidehall.house.games import gathering
from tidehall.house.notices import channels
from tidehall.house.notices.failures import Undeliverable
from tidehall.house.tournaments import decisions, directing


@pytest.fixture
def post(house):
    return Post(house)


def league(house, post, *arguments, mail=False, **wanted):
    """Of four, in which only Ada gets notices. She meets Di first, and then Bo."""
    cup = Tournament.of(house, 4, *arguments, format="league", **wanted)
    ada = cup.people["Ada"]
    house.write(channels.add_browser, ada.credential, "a browser", {}, "en")
    if mail:
        ada.write(channels.ask_for_mail, "ada@example.org", "en", ADDRESS)
        (asking,) = post.after()
        house.write(channels.confirm_mail, asking.lines[0][1].removeprefix("/mail/confirm/"))
    cup.do(directing.start)
    return cup, ada, cup.people["Di"], cup.game_of("Ada")


def said(letters):
    return [(letter.subject, *(line for line, _ in letter.lines)) for letter in letters]


def test_a_daily_game_is_named_by_its_round_from_first_turn_to_last(house, post):
    _, ada, di, game = league(house, post, DAILY_FLUT, name="The {round} Cup", round_days=60)
    (first,) = post.after()
    assert (first.subject, *first.lines[0]) == (
        "Round 1 of The {round} Cup has begun",
        "Round 1 of The {round} Cup has begun. It is your turn against Di.",
        f"/games/{game.id}",
    )
    ada.fill(game, "a1")
    assert said(post.after(days=1)) == [
        ("Your turn in Flut!", "It is your turn against Di in round 1 of The {round} Cup.")
    ]
    di.fill(game, "e5")
    assert said(post.after(days=11)) == [
        (
            "Your time in Flut! is running out",
            "Move in round 1 of The {round} Cup by 2027-01-20 09:00 CET, or you lose on time.",
        )
    ]
    assert said(post.after(days=3)) == [
        ("Your game of Flut! has ended", "You ran out of time in round 1 of The {round} Cup.")
    ]


@pytest.mark.both_databases
def test_a_game_that_is_played_again_is_told_by_its_round_ahead_of_the_tables(house, post):
    cup, ada, di, game = league(house, post, DAILY_FLUT)
    post.after()
    ada.open(DAILY_FLUT, di)
    cup.do(decisions.replay, game.id)
    ((subject, *lines),) = said(post.after())
    assert (subject, lines.pop()) == (
        "Round 1 of The Cup has begun",
        "It is your turn at table 01.",
    )
    assert sorted(lines) == [
        "Round 1 of The Cup has begun. It is your turn against Di.",
        "Your game in round 1 of The Cup was called off.",
    ]


def test_an_evenings_game_is_told_by_push_alone_and_for_five_minutes(house, post):
    league(house, post, CONFLUX, mail=True)
    assert said(post.after(minutes=1)) == [
        (
            "Your game in The Cup is ready",
            "Round 1: you play CONFLUX against Di. Open your game now.",
        )
    ]
    batch, _ = post.sent[-1]
    assert (batch.kind, batch.useful_for) == ("push", timedelta(minutes=4))


def test_whoever_has_come_to_their_game_is_not_called(house, post):
    _, ada, _, game = league(house, post)
    ada.act(gathering.arrive, game)
    assert post.after() == []


@pytest.mark.both_databases
def test_a_live_season_says_whom_to_meet_and_by_when(house, post):
    league(house, post, occasion="season", mail=True)
    sentence = (
        "Round 1 of The Cup has begun: you play Flut! against Di. "
        "Agree on a time, and play by 2027-01-11."
    )
    assert said(post.after(days=1)) == [("Round 1 of The Cup has begun", sentence)] * 2


def test_a_ready_opponent_is_told_in_place_of_the_round_and_only_while_they_wait(house, post):
    _, _, di, game = league(house, post, occasion="season")
    di.act(gathering.say_ready, game)
    assert said(post.after()) == [
        ("Di is ready to play", "Di is waiting for you in round 1 of The Cup.")
    ]
    for step in (gathering.take_back, gathering.say_ready, gathering.take_back):
        di.act(step, game)
    assert post.after() == []


def test_trying_again_does_not_make_a_call_last_longer(house, post):
    _, _, di, game = league(house, post, occasion="season")
    post.after()
    di.act(gathering.say_ready, game)
    post.failure = Undeliverable("busy")
    post.after(), post.after(minutes=1)
    post.failure = None
    post.after(minutes=10)
    batch, letter = post.sent[-1]
    assert (letter.subject, batch.useful_for) == ("Di is ready to play", timedelta(minutes=4))
