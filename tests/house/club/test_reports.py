from dataclasses import replace

import pytest
from sqlalchemy import select, update

from tests.direct import FLUT, refused
from tidehall.house import personal_data, rate_limits, walls
from tidehall.house.club import reports
from tidehall.store import tables


@pytest.fixture
def post(bo):
    return bo.write(walls.write, None, "You all smell")


def make_owner(person):
    promotion = update(tables.accounts).filter_by(id=person.id).values(owner=True)
    person.house.write(lambda tx: tx.db.execute(promotion))


def waiting(house, actor=None):
    """For each reported post, who has reported it and why."""
    return {
        each.post.text: [(reporter.name, reporter.reason) for reporter in each.reporters]
        for each in house.read(reports.waiting, actor, 0, 50).reports
    }


def logged(house):
    query = select(*tables.owners_log.c["owner_id", "action", "member_id"])
    return house.read(lambda tx: tx.db.execute(query).all())


@pytest.mark.both_databases
def test_reported_posts_wait_in_order_each_with_its_reporters(house, clock, ada, bo, cy, post):
    later = bo.write(walls.write, bo.open(FLUT, ada).id, "Cheat!")
    cy.write(reports.report, later.id, " so\n\x1b[2Jrude ")
    clock.advance(minutes=1)
    ada.write(reports.report, post.id)
    ada.write(reports.report, later.id, "Untrue")
    ada.write(reports.report, later.id, "Pressed twice")
    assert list(waiting(house).items()) == [
        ("Cheat!", [("Cy", "so [2Jrude"), ("Ada", "Untrue")]),
        ("You all smell", [("Ada", "")]),
    ]
    second = reports.ReportedPost(post, bo.id, [reports.Reporter("Ada", "", clock.now)])
    assert house.read(reports.waiting, None, 1, 1) == reports.Reports([second], total=2)


def test_only_the_first_reporters_are_listed(house, monkeypatch, ada, cy, post):
    monkeypatch.setattr(reports, "REPORTERS_SHOWN", 1)
    ada.write(reports.report, post.id)
    cy.write(reports.report, post.id)
    assert waiting(house) == {post.text: [("Ada", "")]}


def test_a_report_needs_another_persons_post_and_a_short_reason(house, ada, bo, post):
    with refused("bad_request"):
        bo.write(reports.report, post.id)
    with refused("not_found"):
        ada.write(reports.report, post.id + 1)
    with refused("bad_request"):
        ada.write(reports.report, post.id, "x" * 201)
    house.write(reports.report, replace(ada.account, standing="muted"), post.id, "x" * 200)
    assert waiting(house) == {post.text: [("Ada", "x" * 200)]}


def test_reports_are_limited_in_number(house, ada, post):
    house.core.rate_limits.spend(rate_limits.REPORTS, ada.id, rate_limits.REPORTS.count)
    with refused("too_many"):
        ada.write(reports.report, post.id)


def test_only_an_owner_reads_and_dismisses_reports(ada, post):
    ada.write(reports.report, post.id)
    with refused("forbidden"):
        ada.read(reports.waiting, 0, 50)
    with refused("forbidden"):
        ada.write(reports.dismiss, post.id)


def test_a_dismissed_post_comes_back_only_with_a_new_reporter(house, ada, bo, cy, post):
    make_owner(cy)
    ada.write(reports.report, post.id)
    cy.write(reports.dismiss, post.id)
    cy.write(reports.dismiss, post.id)
    ada.write(reports.report, post.id, "Look again")
    assert house.read(reports.waiting, None, 0, 50) == reports.Reports([], total=0)
    assert logged(house) == [(cy.id, "dismiss_report", bo.id)]
    cy.write(reports.report, post.id)
    assert waiting(house) == {post.text: [("Cy", "")]}


def test_a_removed_post_takes_its_reports_with_it(house, ada, post):
    ada.write(reports.report, post.id)
    house.write(walls.remove, post.id)
    assert house.read(reports.waiting, None, 0, 50) == reports.Reports([], total=0)


def test_an_author_never_learns_who_reported_them_even_as_an_owner(house, ada, bo, post):
    make_owner(bo)
    ada.write(reports.report, post.id, "Rude")
    assert waiting(house, bo.account) == {post.text: [("", "Rude")]}
    assert "Ada" not in str(bo.export())


def test_ones_own_reports_are_exported_and_erased(house, ada, cy, post):
    ada.write(reports.report, post.id, "Rude")
    cy.write(reports.report, post.id)
    (exported,) = ada.export()["reports"]
    assert (exported["post_id"], exported["reason"]) == (post.id, "Rude")
    ada.write(personal_data.erase)
    assert waiting(house) == {post.text: [("Cy", "")]}
