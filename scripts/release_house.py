"""What a release's house holds besides `tests/lived_in.py`: something of every feature.

Each function returns the API's paths that show what it made.
"""

import re

import asyncssh
from sqlalchemy import select

from tests.house.bbs.members import plays_for
from tests.lived_in import play_out
from tidehall.house.accounts import accounts, identities
from tidehall.problems import collection
from tidehall.store.tables.columns import metadata

# These hold work that is under way, or say who is connected.
_PASSING = {"presence", "visits", "renamings", "stale_ratings", "outbox"}
_SMALL = {"game": "flut", "width": 3, "height": 3}


def add_every_feature(club, people, mailbox):
    olga = club.first_owner()
    ada, bo, cy = people.ada, people.bo, people.cy
    paths = [
        *_boards(club, olga, ada, bo),
        *_hall_and_season(olga, ada, bo),
        *_tournaments(club, olga, ada, bo, cy),
        *_party(club, olga, cy),
        *_against_the_computer(club, ada),
        *_missed_win(ada, bo),
        *_club(club, olga, bo, cy),
        *_notices(club, ada, bo, mailbox),
    ]
    club.catch_up()
    if empty := club.run(club.house.read(_empty_tables)) - _PASSING:
        raise SystemExit(f"Put something into these tables: {', '.join(sorted(empty))}")
    return olga, paths


def _empty_tables(tx):
    tables = metadata.tables.items()
    return {name for name, table in tables if not tx.db.execute(select(table)).first()}


def _boards(club, olga, ada, bo):
    plays_for(club, "Ada", "Tide Pool")
    plays_for(club, "Bö", "The Wharf")
    olga.ok("POST", "/club/boards", {"name": "Harbour Lights"})
    bo.ok("POST", "/me/caller-code")
    play_out(ada.open("flut", bo, width=3, height=3), ada, bo)
    key = asyncssh.generate_private_key("ssh-ed25519").export_public_key().decode()
    club.run(
        club.house.write(lambda tx: identities.add_ssh_key(tx, accounts.by_name(tx, "Ada"), key))
    )
    return ["/board-standings", "/me/callers", "/club/boards"]


def _hall_and_season(olga, ada, bo):
    while not ada.ok("GET", "/flut/hall?ledger=live")["hall"]:
        play_out(ada.open("flut", bo, width=7, height=7), ada, bo)
    play_out(bo.open("flut", ada, width=3, height=3), bo, ada)
    olga.ok("POST", "/seasons", {"ledger": "live", "season": 1})
    return ["/seasons", "/ratings?game=flut", "/players/Ada", "/me/opponents"]


def _tournaments(club, olga, *players):
    """One that is over, and one whose first round is being played."""
    by_name = {each.ok("GET", "/me")["name"]: each for each in players}

    def started(**wanted):
        made = olga.ok("POST", "/tournaments", {"options": _SMALL, **wanted})
        path = f"/tournaments/{made['id']}"
        for player in players:
            player.ok("POST", f"{path}/join")
        return path, olga.ok("POST", f"{path}/start")

    cup, view = started(name="The Cup", format="swiss", rounds=1)
    for game in view["rounds"][0]["games"]:
        seated = [by_name[name] for name in game["players"]]
        play_out([each.show(game) for each in seated][-1], *seated)
    league, _ = started(name="Winter league", format="league", occasion="season")
    return [cup, league]


def _party(club, olga, cy):
    code = olga.ok("POST", "/parties", {"format": "queue", "options": _SMALL})["code"]
    path = f"/parties/{code}"
    cy.ok("POST", f"{path}/join")
    phone = club.client(club.client().ok("POST", f"{path}/guests", {"name": "Kim"})["token"])
    play_out(cy.show({"id": olga.ok("POST", f"{path}/next")["game_id"]}), cy, phone)
    olga.ok("PATCH", path, {"paused": True})
    return [path]


def _against_the_computer(club, ada):
    game = ada.start("flut", "Ada", None, width=3, height=3)
    while not game["over"]:
        ada.fill(game, game["legal"][0])
        club.catch_up()
        game = ada.wait_until(game, lambda view: view["legal"] or view["over"])
    return ["/ladder?game=flut"]


def _missed_win(*players):
    problem = collection.problem(1)
    board, seat = problem.position.board, problem.position.turn
    options = {name: getattr(board, name) for name in ("width", "height", "direction", "borders")}
    game = players[0].open("flut", players[1], **options)
    for move in problem.record.moves:
        players[move.seat].fill(game, move.bucket)
    players[seat].move(game, "resign")
    players[seat].ok("POST", "/flut/practice")
    return ["/me/export"]


def _club(club, olga, bo, cy):
    olga.ok("PATCH", "/club", {"name": "Harbour Club", "welcome": "Fridays at eight."})
    olga.ok("POST", "/invitations", {"uses": 5, "days": 30})
    (member,) = olga.ok("GET", "/members?search=Bö")["members"]
    olga.ok("POST", f"/members/{member['number']}/sign-in-link")
    post = cy.ok("GET", "/wall")["posts"][0]
    cy.ok("POST", f"/posts/{post['id']}/reports", {"reason": "Too loud"})
    bo.ok("PUT", "/me/blocks/Robby")
    return ["/club", "/club/log", "/members", "/reports", "/me/blocks"]


def _notices(club, ada, bo, mailbox):
    ada.ok("PUT", "/me/mail", {"address": "ada@example.org"})
    club.catch_up()
    (mail,) = mailbox.take()
    club.client().ok("POST", re.search(r"/mail/confirm/\S+", mail.get_content())[0])
    bo.move(ada.open("flut", bo, pace="daily"), "resign")
    return ["/me/alerts"]
