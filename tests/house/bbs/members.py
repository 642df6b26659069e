"""Members of a served house who also call from a board."""

from sqlalchemy import insert

from tidehall.house.accounts import accounts
from tidehall.house.bbs import boards
from tidehall.store.tables import callers


def plays_for(served, name, board):
    def link(tx):
        ids = {
            "board_id": boards.of_door(tx, board).id,
            "account_id": accounts.by_name(tx, name).id,
        }
        tx.db.execute(insert(callers).values(way="door", key=name, **ids))

    served.run(served.house.write(link))
