"""Which notices go out, and when. tests/web/api/test_notices.py sends real mails and pushes."""

import re
from datetime import timedelta

import pytest

from tests.direct import ADDRESS, CONFLUX, DAILY_FLUT, FLUT, HOST, refused
from tests.house.notices.post import Post
from tidehall.house.games import rematch, seating
from tidehall.house.games.players import Player
from tidehall.house.notices import channels, outbox
from tidehall.house.notices.failures import AddressRefused, Gone, HouseRefused, Undeliverable


@pytest.fixture
def post(house):
    return Post(house)


def subscribe(person):
    person.house.write(channels.add_browser, person.credential, "a browser", {}, "en")


def test_an_address_gets_no_notice_until_it_is_confirmed(house, post, ada, bo):
    ada.write(channels.ask_for_mail, "ada@example.org", "en", ADDRESS)
    ada.open(DAILY_FLUT, bo)
    (asking,) = post.after()
    assert asking.subject == "Confirm your address for Tidehall"
    assert len(asking.lines) == 1
    house.write(channels.confirm_mail, asking.lines[0][1].removeprefix("/mail/confirm/"))
    ada.open(DAILY_FLUT, bo)
    (turn,) = post.after()
    assert re.findall(r"table (\d+)", str(turn.lines)) == ["02"]


def test_a_turn_is_told_once_also_across_restarts(house, clock, post, ada, bo):
    game = ada.fill(ada.open(DAILY_FLUT, bo, table=4), "a1")
    subscribe(ada)
    letters = []
    for _ in range(2):
        clock.advance(days=1)
        house.restart()
        letters += post.after()
    assert [letter.lines for letter in letters] == [
        (("It is your turn at table 04.", f"/games/{game.id}"),)
    ]


def test_a_turn_is_told_on_each_of_a_players_channels(post, ada, bo):
    for browser in ("phone", "laptop"):
        ada.house.write(channels.add_browser, ada.credential, browser, {}, "en")
    ada.open(DAILY_FLUT, bo)
    assert [letter.subject for letter in post.after()] == ["Your turn in Flut!"] * 2


def test_a_player_is_warned_once_three_days_before_running_out(post, ada, bo):
    ada.open(DAILY_FLUT, bo)
    subscribe(ada)
    assert post.after(days=11, seconds=-1) == []
    (warning,) = post.after(seconds=1)
    assert "by 2027-01-19 21:00 CET, or you lose on time" in warning.lines[0][0]
    assert post.after(days=2) == []


def test_the_end_of_a_daily_game_is_told_once_to_winner_and_absentee(house, post, ada, bo):
    game = ada.open(DAILY_FLUT, bo)
    house.after(days=7)
    ada.fill(game, "a1")
    house.after(days=6)
    subscribe(ada), bo.house.write(channels.add_browser, bo.credential, "his browser", {}, "en")
    assert {(letter.subject, *letter.lines[0]) for letter in post.after(days=1)} == {
        ("Your game of Flut! has ended", sentence, f"/games/{game.id}")
        for sentence in ("You have won the game at table 01.", "You ran out of time at table 01.")
    }
    assert post.after(days=1) == []


@pytest.mark.both_databases
def test_a_letter_is_retried_unless_the_player_has_filled_meanwhile(post, ada, bo):
    subscribe(ada)
    post.failure = Undeliverable("busy")
    first, *_ = [ada.open(DAILY_FLUT, bo) for _ in range(3)]
    post.after()
    post.failure = None
    ada.fill(first, "a1")
    assert post.after(seconds=59) == []
    (letter,) = post.after(seconds=1)
    assert re.findall(r"table (\d+)", str(letter.lines)) == ["02", "03"]


@pytest.mark.both_databases
def test_a_subscription_that_is_gone_is_dropped(post, ada, bo):
    subscribe(ada)
    post.failure = Gone("unknown")
    ada.open(DAILY_FLUT, bo)
    post.after()
    assert ada.read(channels.of_account).push_endpoints == []


@pytest.mark.both_databases
def test_a_new_subscription_gets_what_waited_for_the_one_it_replaces(post, ada, bo):
    subscribe(ada)
    post.failure = Undeliverable("busy")
    ada.open(DAILY_FLUT, bo)
    post.after()
    post.failure = None
    for _ in range(2):
        bo.house.write(channels.replace_browser, bo.credential, "a browser", "his", {}, "de")
    ada.house.write(channels.replace_browser, ada.credential, "a browser", "renewed", {}, "de")
    assert [letter.subject for letter in post.after(minutes=1)] == ["Your turn in Flut!"]
    endpoints = [each.read(channels.of_account).push_endpoints for each in (ada, bo)]
    assert endpoints == [["renewed"], ["his"]]


def ask_for_mail(person):
    person.write(channels.ask_for_mail, "ada@example.org", "en", ADDRESS)


@pytest.mark.both_databases
@pytest.mark.parametrize(("error", "told"), [(AddressRefused, "refused"), (HouseRefused, "unsent")])
def test_a_refused_mail_is_not_retried_and_is_shown_until_one_goes_out(
    house, post, ada, bo, error, told
):
    ask_for_mail(ada)
    house.write(channels.confirm_mail, post.after()[0].lines[0][1].rpartition("/")[2])
    post.failure = error("550")
    ada.open(DAILY_FLUT, bo)
    post.after()
    post.failure = None
    assert post.after(days=1) == []
    assert ada.read(channels.of_account).mail_failure == told
    ada.open(DAILY_FLUT, bo)
    assert len(post.after()) == 1
    assert ada.read(channels.of_account).mail_failure is None


def test_a_mail_is_shown_as_unsent_after_its_last_try(post, ada):
    ask_for_mail(ada)
    post.failure = Undeliverable("busy")
    shown = []
    for _ in range(6):
        post.after(hours=12)
        shown.append(ada.read(channels.of_account).mail_failure)
    assert shown == [*[None] * 5, "unsent"]


def test_an_error_that_nobody_foresaw_is_logged_and_loses_no_notice(post, ada, bo, caplog):
    subscribe(ada)
    post.failure = KeyError("sub")
    ada.open(DAILY_FLUT, bo)
    post.after()
    assert "a notice by push could not be sent" in caplog.text
    post.failure = None
    assert len(post.after(minutes=1)) == 1


@pytest.mark.both_databases
def test_resending_sends_the_same_link_once_and_takes_the_place_of_a_retry(post, ada):
    ask_for_mail(ada)
    (first,) = post.after()
    post.failure = Undeliverable("busy")
    ask_for_mail(ada)
    post.after()
    post.failure = None
    for _ in range(10):
        ask_for_mail(ada)
    assert post.after() == [first]
    assert post.after(days=1) == []


def test_resending_counts_against_the_rate(post, ada):
    for _ in range(5):
        ask_for_mail(ada)
        assert len(post.after()) == 1
    with refused("too_many"):
        ask_for_mail(ada)


def test_resending_from_an_old_tab_leaves_a_confirmed_address_alone(house, post, ada):
    ask_for_mail(ada)
    house.write(channels.confirm_mail, post.after()[0].lines[0][1].rpartition("/")[2])
    ask_for_mail(ada)
    assert post.after() == []
    assert ada.read(channels.of_account).mail_confirmed


def test_a_removed_address_is_not_sent_what_was_waiting(house, post, ada):
    ask_for_mail(ada)
    ada.write(channels.stop_mail)
    assert post.after() == house.sql("SELECT id FROM outbox") == []


def challenge(person, options):
    return person.start(options, HOST, Player("invited", "Bo"))


def test_a_challenge_is_told_and_so_is_the_refusal_of_a_daily_one(post, ada, bo):
    ada.house.write(channels.add_browser, ada.credential, "another browser", {}, "en")
    subscribe(bo)
    games = challenge(ada, CONFLUX), challenge(ada, DAILY_FLUT)
    (letter,) = post.after()
    assert letter.subject == "Ada challenges you to CONFLUX"
    assert [sentence for sentence, _ in letter.lines] == [
        "Ada challenges you to a live game of CONFLUX. Answer by 2027-01-05 21:15 CET.",
        "Ada challenges you to a daily game of Flut! at table 01.",
    ]
    for game in games:
        bo.act(seating.leave, game)
    (letter,) = post.after()
    assert letter.lines == (("The game at table 01 was declined by Bo.", f"/games/{game.id}"),)


def test_a_challenge_is_told_only_while_it_can_be_answered(house, post, ada, bo):
    subscribe(bo)
    ada.act(seating.leave, challenge(ada, DAILY_FLUT))
    assert post.after() == []
    challenge(ada, FLUT)
    house.after(minutes=5)
    (channel,) = house.read(outbox.due_channels, ["push"])
    batch = house.write(outbox.take, channel)
    assert batch.useful_for == timedelta(minutes=10)
    house.write(outbox.put_back, batch)
    assert post.after(minutes=10) == []


def test_nobody_gets_more_than_twenty_notices_of_challenges_at_once(house, post, ada, bo, cy):
    house.restart(rate_limits=True)
    subscribe(bo)
    letters = []
    for challenger in (ada, cy) * 11:
        game = challenge(challenger, FLUT)
        letters += post.after()
        challenger.act(seating.leave, game)
    assert len(letters) == 20


def test_a_daily_rematch_is_told_but_a_live_one_is_not(post, ada, bo):
    games = [bo.resign(ada.open(options, bo)) for options in (FLUT, DAILY_FLUT)]
    subscribe(bo)
    for game in games:
        offer = ada.act(rematch.ask, game)
    (letter,) = post.after()
    assert letter.lines == (("A rematch at table 01 is offered by Ada.", f"/games/{offer.id}"),)
