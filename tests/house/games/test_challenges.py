"""Challenging players by name, and their answers."""

import pytest

from tests.direct import BOT, CONFLUX, DAILY_FLUT, FLUT, HOST, OPEN, SMALL_FLUT, names, refused
from tidehall.errors import Refusal
from tidehall.house import personal_data
from tidehall.house.accounts import accounts
from tidehall.house.admin import moderation
from tidehall.house.club import blocking
from tidehall.house.conflux import packs, winner_continues
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.flut import daily_tables
from tidehall.house.games import challenges, lists, rematch, seating, seeking
from tidehall.house.games.players import Player
from tidehall.house.live.presence import Visitors
from tidehall.house.notices import alerts, endings
from tidehall.phrases.reading.checking import Entry

ADA, BO, CY = (Player("invited", name) for name in ("Ada", "Bo", "Cy"))


def told(person):
    return [each.kind for each in person.house.read(alerts.of_account, person.id)]


def kept(view):
    return [(player.kept_for, player.declined) for player in view.players]


def lobby(house, status="waiting"):
    return [game.id for game in house.read(lists.lobby, status, 0, None)]


def block(blocker, blocked):
    blocker.write(blocking.block, blocked.account.name)


@pytest.mark.both_databases
def test_a_seat_is_kept_for_the_player_who_is_challenged(house, ada, bo, cy):
    game = ada.start(CONFLUX, HOST, Player("invited", " bO "), move_seconds=20, rated=False)
    assert (kept(game), game.challenger) == ([(None, False), ("Bo", False)], 0)
    assert (game.by_name, game.by_invitation, lobby(house)) == (False, True, [])
    assert [(view.invited, view.joinable) for view in (bo.show(game), cy.show(game))] == [
        (True, True),
        (False, False),
    ]
    (alert,) = house.read(alerts.of_account, bo.id)
    assert (alert.kind, alert.challenger, alert.game) == ("challenge", "Ada", "conflux")
    assert (alert.pace, alert.move_seconds, alert.rated) == ("live", 20, False)
    with refused("table_full"):
        cy.join(game)
    with refused("not_alone"):
        ada.act(seating.add_bots, game)
    assert (bo.join(game).status, told(ada), told(bo)) == ("running", ["playing"], ["playing"])
    assert lobby(house, "running") == [game.id]
    exported = [house.read(challenges.of_account, each.id) for each in (ada, bo, cy)]
    assert [[each.sent for each in found] for found in exported] == [[True], [False], []]


def test_kept_seats_mix_with_open_ones_bots_and_a_shared_screen(house, ada, bo, cy):
    game = ada.start(FLUT, OPEN, BO, HOST, BOT, "Kid")
    assert (game.challenger, game.rated, lobby(house)) == (2, False, [game.id])
    assert names(bo.join(game)) == [None, "Bo", "Ada", "Guppy", "Kid"]
    assert cy.join(game).status == "running"
    assert house.faults() == []


def test_only_a_player_who_could_answer_is_challenged(house, ada, bo, cy):
    house.write(accounts.home)
    house.write(moderation.set_standing, "Cy", "banned")
    house.guest("Di").write(personal_data.erase)
    for name, code in [
        (None, "bad_request"),
        (" ", "bad_request"),
        ("ada", "bad_request"),
        ("Nobody", "not_found"),
        ("Di", "not_found"),
        (accounts.FORMER_PLAYER, "not_found"),
        ("Cy", "not_offered"),
        ("Home", "not_offered"),
    ]:
        with refused(code):
            ada.start(FLUT, HOST, Player("invited", name))
    for players, code in [
        ((HOST, BO, Player("invited", "BO")), "bad_request"),
        ((BOT, BO), "bad_request"),
        ((HOST, "Bo", BO), "name_taken"),
    ]:
        with refused(code):
            ada.start(FLUT, *players)
    assert house.read(lists.open_games, ada.id) == []
    house.write(moderation.reset_password, "Home", "a hash")
    assert ada.start(FLUT, HOST, Player("invited", "Home")).status == "waiting"


def test_a_refusal_ends_a_challenge_for_two_and_the_challenger_is_told(house, ada, bo):
    game = ada.start(FLUT, HOST, BO)
    once, again = (bo.act(seating.leave, game) for _ in range(2))
    assert (once, once.status, once.called_off) == (again, "discarded", "declined")
    (alert,) = house.read(alerts.of_account, ada.id)
    assert (alert.kind, alert.declined, told(bo)) == ("declined", ("Bo",), [])
    ada.write(endings.mark_seen, game.id)
    assert told(ada) == []


def test_a_refusal_leaves_the_others_seated_and_the_seat_can_be_offered_again(house, ada, bo, cy):
    game, di = ada.start(FLUT, HOST, BO, CY), house.guest("Di")
    cy.join(game), bo.act(seating.leave, game)
    assert kept(cy.show(game)) == [(None, False), ("Bo", True), (None, False)]
    assert (told(ada), told(bo), lobby(house)) == (["declined"], [], [])
    with refused("forbidden"):
        cy.act(challenges.invite, game, "Di")
    for _ in range(2):
        assert kept(ada.act(challenges.invite, game, "Di"))[1] == ("Di", False)
    assert (told(ada), told(di)) == ([], ["challenge"])
    assert names(di.join(game)) == ["Ada", "Di", "Cy"]


def test_someone_who_accepted_can_get_up_and_sit_down_again(ada, bo, cy):
    game = bo.join(ada.start(DAILY_FLUT, HOST, BO, CY))
    assert kept(bo.act(seating.leave, game)) == [(None, False), ("Bo", True), ("Cy", False)]
    assert names(bo.join(game)) == ["Ada", "Bo", None]
    bo.act(seating.leave, game)
    assert cy.act(seating.leave, game).called_off == "declined"


def test_the_challenger_withdraws_and_those_who_accepted_are_told(ada, bo, cy):
    game = bo.join(ada.start(DAILY_FLUT, HOST, BO, CY))
    assert ada.act(seating.leave, game).called_off == "withdrawn"
    assert [told(each) for each in (ada, bo, cy)] == [[], ["called_off"], []]
    with refused("table_full"):
        cy.join(game)
    with refused("not_waiting"):
        cy.act(seating.leave, game)


def test_the_same_challenge_is_made_once(house, ada, bo):
    pack = ada.write(packs.save, "Ours", "en", [Entry(1, "TIME AND TIDE WAIT FOR NO MAN", "")])
    on_a_pack = ConfluxOptions(phrases=PhraseChoice(pack=pack.id))
    for options, terms in [(FLUT, {}), (DAILY_FLUT, {"table": 7}), (on_a_pack, {})]:
        once, again = (ada.start(options, HOST, BO, **terms) for _ in range(2))
        assert once == again
    assert told(bo) == ["challenge"] * 3


def test_two_who_send_each_other_the_same_challenge_meet(ada, bo):
    game = ada.start(FLUT, HOST, BO)
    others = bo.start(SMALL_FLUT, HOST, ADA), bo.start(FLUT, HOST, ADA, move_seconds=20)
    assert [each.status for each in others] == ["waiting"] * 2
    crossed = bo.start(FLUT, HOST, ADA)
    assert (crossed.id, crossed.status) == (game.id, "running")


def test_no_clock_starts_against_a_challenger_who_has_left(house, ada, bo):
    game = ada.start(FLUT, HOST, BO, BOT)
    house.after(minutes=5)
    turned = bo.join(game)
    assert (turned.status, turned.challenger, kept(turned)[0]) == ("waiting", 1, ("Ada", False))
    assert told(ada) == ["challenge"]
    assert names(ada.join(game)) == ["Ada", "Bo", "Guppy"]


def test_whoever_has_left_since_accepting_is_asked_again(house, ada, bo, cy):
    game = bo.join(ada.start(FLUT, HOST, BO, CY))
    with house.core.parts[Visitors].connected(ada.id):
        house.after(minutes=5)
        assert names(cy.join(game)) == ["Ada", None, "Cy"]
    assert (told(bo), bo.join(game).status) == (["challenge"], "running")


def test_a_stranger_cannot_take_over_from_a_challenger_who_has_left(house, ada, bo, cy):
    game = ada.start(FLUT, HOST, BO, OPEN)
    house.after(minutes=5)
    with refused("not_there"):
        cy.join(game)


def test_a_live_challenge_lapses_and_a_daily_one_waits(house, clock, ada, bo):
    live, daily = (ada.start(options, HOST, BO) for options in (FLUT, DAILY_FLUT))
    assert live.expires == clock.now + challenges.LIVE_ONE_LASTS
    house.after(minutes=15)
    assert (ada.show(live).called_off, told(bo)) == ("lapsed", ["challenge"])
    house.after(days=13)
    assert bo.join(daily).status == "running"


def test_a_restart_does_not_keep_a_live_challenge_for_a_day(house, ada, bo):
    game = ada.start(FLUT, HOST, BO)
    house.restart()
    house.after(minutes=16)
    assert ada.show(game).called_off == "lapsed"


def test_challenges_to_one_player_are_limited_in_number_and_rate(house, ada, bo, cy, monkeypatch):
    house.restart(rate_limits=True)
    waiting = [ada.start(FLUT, HOST, BO, move_seconds=20 + each) for each in range(3)]
    with refused("too_many"):
        ada.start(FLUT, HOST, BO)
    monkeypatch.setattr(challenges, "MAX_UNANSWERED", 3)
    with refused("too_many"):
        cy.start(FLUT, HOST, BO)
    ada.act(seating.leave, waiting[0])
    for _ in range(17):
        ada.act(seating.leave, ada.start(FLUT, HOST, BO))
    with refused("too_many"):
        ada.start(FLUT, HOST, BO)
    assert ada.start(FLUT, HOST, CY).status == "waiting"


@pytest.mark.parametrize("how", ["ban", "erasure"])
def test_a_ban_or_an_erasure_withdraws_challenges_both_ways(house, ada, bo, cy, how):
    sent, got = bo.start(FLUT, HOST, ADA), ada.start(DAILY_FLUT, HOST, BO)
    shared = bo.join(ada.start(FLUT, HOST, BO, CY))
    if how == "ban":
        house.write(moderation.set_standing, "Bo", "banned")
        assert ada.show(sent).called_off == "withdrawn"
    else:
        bo.write(personal_data.erase)
    assert (ada.show(got).called_off, told(ada)) == ("withdrawn", ["called_off"])
    assert kept(ada.show(shared)) == [(None, False), (None, False), ("Cy", False)]
    assert names(ada.show(shared)) == ["Ada", None, None]


def test_a_kept_seat_follows_a_rename_and_an_erasure(house, ada, bo):
    game = ada.start(FLUT, HOST, BO)
    house.sql("UPDATE accounts SET name = 'Bob' WHERE name = 'Bo'")
    assert kept(ada.show(game))[1] == ("Bob", False)
    bo.act(seating.leave, game), bo.write(personal_data.erase)
    assert kept(ada.show(game))[1] == (accounts.FORMER_PLAYER, True)


def test_a_bot_account_can_be_challenged_to_a_daily_game_too(ada, robby):
    game = ada.start(DAILY_FLUT, HOST, Player("invited", "Robby"))
    assert (told(robby), robby.join(game).status) == (["challenge"], "running")


def test_after_a_challenge_come_an_ordinary_rematch_and_reign(house, ada, bo):
    game = ada.beat(bo.join(ada.start(CONFLUX, HOST, BO, move_seconds=20, rated=False)), bo)
    offer = bo.act(rematch.ask, game)
    assert (offer.by_name, offer.challenger, told(ada)) == (True, None, ["offer"])
    bo.act(seating.leave, offer)
    with refused("bad_request"):
        ada.act(winner_continues.against, game, BO)
    reign = ada.act(winner_continues.against, game, OPEN)
    assert (reign.move_seconds, reign.rated, lobby(house)) == (20, False, [reign.id])


def test_the_tables_give_a_game_by_invitation_away_to_nobody_else(house, ada, bo, cy):
    games = ada.open(DAILY_FLUT, by_invitation=True), ada.start(DAILY_FLUT, HOST, BO)

    def tables(account_id):
        found = house.read(daily_tables.overview, account_id, 0, 2)
        return [(each.state, each.game_id, each.invited) for each in found]

    assert tables(None) == tables(cy.id) == [("out", None, False)] * 2
    assert tables(bo.id) == [("out", None, False), ("wait", games[1].id, True)]
    assert tables(ada.id) == [("joined", game.id, False) for game in games]
    assert house.read(daily_tables.one, None, 2).kept_for == (None, "Bo")
    assert cy.join(games[0]).status == "running"
    assert tables(None)[0] == ("out", games[0].id, False)


def test_a_daily_game_that_is_not_listed_stays_an_open_table(house, ada):
    game = ada.open(DAILY_FLUT, listed=False)
    table = house.read(daily_tables.one, None, game.table)
    assert (table.state, table.game_id) == ("wait", game.id)


@pytest.mark.both_databases
def test_two_who_are_kept_apart_get_into_no_game_together(house, ada, bo, cy):
    finished = ada.resign(ada.open(FLUT, bo))
    block(ada, bo)
    for one, other, code in [(ada, bo, "forbidden"), (bo, ada, "not_offered")]:
        with refused(code):
            one.start(FLUT, HOST, Player("invited", other.account.name))
        with refused("not_offered"):
            one.act(rematch.ask, finished)
        with refused("forbidden"):
            one.join(other.open(DAILY_FLUT))
    sought = [each.view(each.write(seeking.seek, FLUT)) for each in (ada, bo)]
    assert [game.status for game in sought] == ["waiting"] * 2
    with refused("forbidden"):
        bo.join(cy.start(FLUT, HOST, ADA, OPEN))


def test_a_blocked_challenger_reads_the_same_as_one_who_challenges_a_banned_player(house, ada, bo):
    def refusal():
        with pytest.raises(Refusal) as caught:
            bo.start(FLUT, HOST, ADA)
        return caught.value.code, str(caught.value)

    block(ada, bo)
    when_blocked = refusal()
    ada.write(blocking.unblock, "Bo")
    house.write(moderation.set_standing, "Ada", "banned")
    assert when_blocked == refusal() == ("not_offered", "Ada cannot be challenged")


def test_a_block_withdraws_what_waits_between_the_two(ada, bo, cy):
    offer = bo.act(rematch.ask, ada.resign(ada.open(FLUT, bo)))
    games = [offer, ada.start(FLUT, HOST, BO), bo.start(CONFLUX, HOST, ADA)]
    for_three, table = ada.start(FLUT, HOST, BO, CY), bo.open(DAILY_FLUT, ada, seats=3)
    running = ada.open(FLUT, bo)
    block(ada, bo)
    assert [bo.show(game).called_off for game in games] == ["declined", "withdrawn", "declined"]
    assert [name for name, _ in kept(ada.show(for_three))] == [None, None, "Cy"]
    assert (names(bo.show(table)), bo.show(running).status) == (["Bo", None, None], "running")


def test_of_two_who_are_kept_apart_and_both_challenged_the_later_has_declined(house, ada, bo, cy):
    cy.write(blocking.block, "Bo")
    game = ada.start(FLUT, HOST, Player("invited", "Bo"), Player("invited", "Cy"))
    assert [player.declined for player in bo.join(game).players] == [False, False, True]
    assert house.read(alerts.of_account, cy.id) == []
