"""Who may do what to a member, and what the log then says."""

import pytest

from tests.direct import FLUT, refused
from tidehall.house import personal_data, walls
from tidehall.house.accounts import accounts
from tidehall.house.admin import listing, members, moderation
from tidehall.house.admin.members import Changes
from tidehall.house.admin.seasons import start_season
from tidehall.house.club import letting_in, log, owners


def change(actor, member, **changes):
    house = member.house
    house.run(members.change(house.core, member.id, Changes(**changes), actor=actor.account))
    return house.read(listing.member, member.id)


def delete(actor, member):
    member.house.run(members.delete(member.house.core, member.id, actor=actor.account))


def logged(house):
    """Oldest first, after the entry about the first owner."""
    entries = reversed(house.read(log.read, 0, 100)[:-1])
    return [(each.owner, each.action, each.member, each.details) for each in entries]


def test_the_only_owner_cannot_leave_the_house_without_one(house, olga, ada):
    with refused("last_owner"):
        change(olga, olga, owner=False)
    with refused("last_owner"):
        house.run(personal_data.erase_wholly(house.core, olga.account))
    change(olga, ada, owner=True)
    for slip in (Changes(standing="banned"), Changes(standing="banned", owner=False)):
        with refused("own_account"):
            change(olga, olga, **vars(slip))
    with refused("own_account"):
        delete(olga, olga)
    assert not change(olga, olga, owner=False).owner
    assert house.read(owners.names) == ["Ada"]


def test_two_owners_who_remove_each_other_at_once_leave_one(house, olga, ada):
    change(olga, ada, owner=True)
    outcomes = house.at_once(
        members.change(house.core, ada.id, Changes(owner=False), actor=olga.account),
        members.change(house.core, olga.id, Changes(owner=False), actor=ada.account),
    )
    assert (outcomes, house.read(owners.names)) == (["ok", "forbidden"], ["Olga"])


def test_another_owner_is_banned_or_deleted_only_once_they_are_none(olga, ada):
    change(olga, ada, owner=True)
    with refused("is_owner"):
        change(olga, ada, standing="banned", name="Adele")
    with refused("is_owner"):
        delete(olga, ada)
    banned = change(olga, ada, standing="banned", owner=False)
    assert (banned.name, banned.standing, banned.owner) == ("Ada", "banned", False)
    with refused("is_banned"):
        change(olga, ada, owner=True)


def test_a_bot_cannot_be_an_owner(olga, robby):
    with refused("not_offered"):
        change(olga, robby, owner=True)


def test_a_command_may_ban_the_only_owner_who_is_none_after_a_pardon(house, olga):
    for standing in ("banned", "good"):
        house.write(moderation.set_standing, "Olga", standing)
    assert house.read(owners.names) == []
    assert [entry[:2] for entry in logged(house)] == [
        (None, action) for action in ("demote", "ban", "pardon")
    ]


def test_every_operation_refuses_someone_who_has_just_stopped_being_an_owner(house, olga, ada):
    game, post = ada.open(FLUT, olga), ada.write(walls.write, None, "Hello")
    house.run(members.change(house.core, "Olga", Changes(owner=False)))
    by_olga, core = {"actor": olga.account}, house.core
    outcomes = house.at_once(
        members.change(core, "Ada", Changes(name="Adele"), **by_olga),
        members.change(core, "Olga", Changes(owner=True), **by_olga),
        members.delete(core, "Ada", **by_olga),
        core.write(moderation.set_standing, "Ada", "muted", **by_olga),
        core.write(moderation.reset_password, "Ada", "a hash", **by_olga),
        core.write(moderation.remove_post, post.id, **by_olga),
        core.write(moderation.void, game.id, **by_olga),
        core.write(start_season, "live", **by_olga),
        core.read(listing.members, "", 0, 9, **by_olga),
        core.read(listing.latest_games, "", 0, 9, **by_olga),
        core.read(listing.latest_posts, 0, 9, **by_olga),
        core.read(log.read, 0, 9, **by_olga),
    )
    assert set(outcomes) == {"forbidden"}


def test_doing_what_is_already_done_changes_and_logs_nothing(house, olga, ada, bo):
    game = ada.open(FLUT, bo)
    revisions = set()
    for _ in range(2):
        change(olga, ada, name="Adele", standing="muted", owner=True)
        revisions.add(house.write(moderation.void, game.id, actor=olga.account)[1].revision)
        house.write(start_season, "live", 1, actor=olga.account)
    assert len(revisions) == 1
    assert logged(house) == [
        ("Olga", "rename", "Adele", {"old": "Ada", "new": "Adele"}),
        ("Olga", "mute", "Adele", {}),
        ("Olga", "promote", "Adele", {}),
        ("Olga", "void", None, {"game": game.number, "id": game.id}),
        ("Olga", "new_season", None, {"ledger": "live", "season": 2}),
    ]


@pytest.mark.parametrize(
    ("operation", "argument"),
    [(moderation.set_standing, "banned"), (moderation.reset_password, "a hash")],
)
def test_a_ban_or_a_new_password_withdraws_unused_links(house, ada, bo, operation, argument):
    for member in (ada, bo):
        house.write(letting_in.sign_in_link, None, member.account)
    house.write(operation, "Ada", argument)
    ended = house.sql("SELECT account_id, ended FROM links ORDER BY account_id")
    assert ended == [(ada.id, "withdrawn"), (bo.id, None)]


@pytest.mark.both_databases
def test_the_log_is_exported_and_loses_a_deleted_members_names_and_posts(house, olga, ada):
    post = ada.write(walls.write, None, "Rude")
    house.write(moderation.remove_post, post.id, actor=olga.account)
    change(olga, ada, name="Adele")
    about_ada = [entry["details"] for entry in ada.export()["owners_log"]]
    assert about_ada == [{"old": "Ada", "new": "Adele"}, {"text": "Rude"}]
    by_olga = [(entry["action"], entry["details"]) for entry in olga.export()["owners_log"]]
    assert by_olga == [("rename", {}), ("remove_post", {}), ("first_owner", {})]
    delete(olga, ada)
    assert logged(house) == [
        ("Olga", action, accounts.FORMER_PLAYER, {})
        for action in ("remove_post", "rename", "delete")
    ]


def test_the_log_drops_its_oldest_entries(house, monkeypatch):
    monkeypatch.setattr(log, "MAX_ENTRIES", 2)
    for _ in range(3):
        house.write(start_season, "daily")
    assert [entry.details["season"] for entry in house.read(log.read, 0, 9)] == [4, 3]


def test_the_locked_home_account_is_no_member_and_cannot_be_left_the_house(house, olga):
    home = house.write(accounts.home)
    assert [each.name for each in house.read(listing.members, "", 0, 9).members] == ["Olga"]
    with refused("not_offered"):
        house.run(members.change(house.core, home.id, Changes(owner=True), actor=olga.account))
