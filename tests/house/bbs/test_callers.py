import pytest

from tests.house.bbs.calling import caller
from tidehall.house.bbs import boards, callers


@pytest.mark.both_databases
def test_a_boards_user_keeps_one_account_and_never_gets_a_namesakes(house, ada):
    first, again, other = (caller(house, "Ada", "Harbour", user).account for user in (7, 7, 8))
    assert first == again
    assert (first.name, other.name) == ("Ada@Harbour", "Ada@Harbour2")


def test_a_doors_board_gets_a_new_name_and_keeps_its_callers(house, ada):
    zed = caller(house, "|04Zed", user=1)
    house.write(boards.of_door, "bbs", "Tide Pool")
    assert caller(house, "Zed", user=1).account == zed.account
    assert house.read(callers.board_names, [zed.id, ada.id]) == {zed.id: "Tide Pool"}
