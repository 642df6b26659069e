"""Identical servers that share one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.cli.running import public_house, tidehall
from tests.lived_in import play_out
from tests.mocks import mail_server
from tests.postgres import options_for
from tests.serving import Client, events_in, serve
from tidehall.bots.flut import choosing
from tidehall.house.live import other_processes


@pytest.fixture(autouse=True)
def _in_postgresql(postgres):
    with postgres.for_every_house():
        yield


@pytest.fixture
def three_servers(tmp_path, clock, monkeypatch):
    """Three servers in this process, so that they share a clock.

    Polling is off, so a change reaches the other two only by PostgreSQL's notifications.
    """
    monkeypatch.setattr(other_processes, "_SECONDS_BETWEEN_QUERIES", 3600)
    with ExitStack() as stack:
        mails = stack.enter_context(mail_server())
        reach = {"smtp_url": f"smtp://127.0.0.1:{mails.port}", "mail_from": "house@example.org"}
        houses = [stack.enter_context(serve(tmp_path, clock, public=reach)) for _ in range(3)]
        yield houses, mails


def all_catch_up(houses):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda house: house.catch_up(), houses))


def test_losing_a_server_loses_nothing(tmp_path):
    with (
        public_house(tmp_path) as (first, one),
        public_house(tmp_path) as (_, other),
        ExitStack() as stack,
    ):
        tokens = [one.ok("POST", "/guests", {"name": name})["token"] for name in ("Ada", "Bo")]
        doomed, ada, bo = (
            stack.enter_context(Client(url, token))
            for url, token in ((one.url, tokens[0]), (other.url, tokens[0]), (other.url, tokens[1]))
        )
        game = doomed.open("flut", bo, width=3, height=3)
        master = [{"kind": "person"}, {"kind": "bot", "level": "master"}]
        thinking = doomed.ok("POST", "/games", {"game": "flut", "width": 9, "players": master})
        with bo.events(game) as views:
            next(views)
            doomed.fill(thinking, "a1")
            doomed.fill(game, "b2")
            first.kill()
            assert next(views)["recent"][-1]["bucket"] == "b2"
        assert play_out(ada.show(game), ada, bo)["counted"]
        assert ada.wait_until(thinking, lambda view: view["legal"])["seq"] == 2
    assert tidehall("admin", "verify", *options_for(tmp_path)).returncode == 0


def test_a_move_on_one_server_is_announced_to_the_watchers_of_the_others(three_servers):
    (one, *others), _ = three_servers
    ada, bo = one.guest("Ada"), one.guest("Bo")
    game = ada.open("flut", bo)
    with others[0].client().events(game) as here, others[1].client().events(game) as there:
        assert next(here)["seq"] == next(there)["seq"] == 0
        for seq, (player, bucket) in enumerate([(ada, "a1"), (bo, "b2")], 1):
            player.fill(game, bucket)
            assert next(here)["seq"] == next(there)["seq"] == seq


def test_a_party_goes_on_with_its_host_phones_and_stage_on_different_servers(three_servers, clock):
    (one, two, three), _ = three_servers
    host = one.guest("Host")
    code = host.ok("POST", "/parties", {"format": "teams", "options": {"game": "flut"}})["code"]
    bo, cy, _ = phones = [two.guest(name) for name in ("Bo", "Cy", "Di")]
    for phone in phones:
        phone.ok("POST", f"/parties/{code}/join")
    game = {"id": host.ok("POST", f"/parties/{code}/next")["game_id"]}
    with three.client().stream("GET", f"/events?topic=party:{code}") as response:
        shown = (event["party"] for event in events_in(response))
        next(shown)
        bo.fill(game, "a1")
        assert [seat["name"] for seat in next(shown)["on_stage"]["seats"]] == ["Di", "Cy"]
        cy.move(game, "resign")
        assert next(shown)["on_stage"]["winners"] == ["Di", "Bo"]
        clock.advance(seconds=20)
        all_catch_up([one, two, three])
        assert next(shown)["status"] == "playing"
    assert one.sql("SELECT count(*) FROM games") == [(2,)]


def test_races_between_servers_spend_one_turn_and_give_out_one_seat(three_servers):
    houses, _ = three_servers
    ada, bo = houses[0].guest("Ada"), houses[0].guest("Bo")
    daily, waiting = ada.open("flut", bo, pace="daily"), ada.open("flut")
    tabs = [houses[n % 3].client(ada.token) for n in range(9)]
    guests = [houses[n % 3].guest(f"Guest {n}") for n in range(9)]
    move = {"action": "fill", "bucket": "a1"}
    with ThreadPoolExecutor(18) as pool:
        fills = pool.map(lambda tab: tab.post(f"/games/{daily['id']}/moves", json=move), tabs)
        joins = pool.map(lambda guest: guest.post(f"/games/{waiting['id']}/join"), guests)
        for replies in (fills, joins):
            assert sorted(reply.status_code for reply in replies) == [200] + [409] * 8


def test_games_that_end_at_once_on_different_servers_are_all_scored(three_servers):
    houses, _ = three_servers
    tokens = [houses[0].guest(name).token for name in ("Ada", "Bo")]

    def play(number):
        ada, bo = (houses[(number + seat) % 3].client(tokens[seat]) for seat in (0, 1))
        return play_out(ada.open("flut", bo, width=3, height=3), ada, bo)

    with ThreadPoolExecutor(9) as pool:
        assert all(game["counted"] for game in pool.map(play, range(9)))
    ranked = houses[1].client().ok("GET", "/flut/rankings?ledger=live")["rankings"]
    assert [each["games"] for each in ranked] == [9, 9]
    assert houses[2].faults() == []


def test_a_deadline_a_notice_and_a_masters_turn_each_happen_once(three_servers, clock, monkeypatch):
    (houses, mails), searches, choose = three_servers, [], choosing.choose
    monkeypatch.setattr(choosing, "choose", lambda *given: searches.append(given) or choose(*given))
    ada, bo = houses[0].guest("Ada"), houses[1].guest("Bo")
    ada.ok("PUT", "/me/mail", {"address": "ada@example.org"})
    houses[0].sql("UPDATE channels SET confirmed = true")
    ada.fill(ada.open("flut", bo, pace="daily"), "a1")
    live = ada.open("flut", bo)
    master = [{"kind": "person"}, {"kind": "bot", "level": "master"}]
    alone = ada.fill(ada.ok("POST", "/games", {"game": "flut", "players": master}), "a1")
    all_catch_up(houses)
    mails.take()
    # Each server waits for the others' heartbeats after a deadline.
    clock.advance(minutes=2)
    all_catch_up(houses)
    clock.advance(days=1)
    all_catch_up(houses)
    assert (ada.show(live)["seq"], ada.show(live)["timed_out"]) == (1, [0])
    assert (len(mails.take()), len(searches), ada.show(alone)["seq"]) == (1, 1, 2)
