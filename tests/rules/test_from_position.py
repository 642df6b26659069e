"""Records of games that begin from a position."""

import json

import pytest

from tests.cli.running import tidehall
from tidehall import flut
from tidehall.errors import BadRecord
from tidehall.records import Record

POSITION = {
    "levels": ["310", "200", "001"],
    "owners": ["00.", "1..", "..2"],
    "turn": 1,
    "resigned": [2],
}
RECORD = {
    "format": 1,
    "game": "flut",
    "players": ["Ada", "Bo", "Cy"],
    "width": 3,
    "height": 3,
    "direction": "normal",
    "borders": True,
    "pace": "live",
    "from_position": POSITION,
    "moves": [{"seat": 1, "action": "fill", "bucket": "a2"}],
}


def test_the_moves_go_on_from_the_position_and_the_record_is_written_back():
    record = Record.from_json(RECORD)
    game = record.replay()
    assert (game.board.level_rows, game.turn, game.seq) == (("310", "310", "101"), 0, 1)
    assert (record.to_json(), record.notes) == (RECORD, {})
    assert "from_position" not in Record(("Ada", "Bo"), flut.Game()).to_json()


def test_the_commands_read_it(tmp_path):
    (file := tmp_path / "game.json").write_text(json.dumps(RECORD))
    assert json.loads(tidehall("replay", "--json", file).stdout)["points"] == [1, 1, 0]
    hinted = json.loads(tidehall("hint", "--seconds", "0.1", file).stdout)
    assert hinted["bucket"] in Record.from_json(RECORD).replay().buckets()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"seq": 3}, "just these keys"),
        ({"levels": "310200001"}, "must be a list"),
        ({"levels": ["310", "200"]}, "3 rows of 3"),
        ({"levels": ["410", "200", "001"]}, 'out of "0123"'),
        ({"levels": [310, 200, 1]}, "3 rows of 3"),
        ({"owners": ["00.", "1..", "..3"]}, 'out of ".012"'),
        ({"owners": ["000", "1..", "..2"]}, "c1 must have an owner if"),
        ({"levels": ["300", "200", "001"], "owners": ["0..", "1..", "..2"]}, "b1 holds less"),
        ({"turn": True}, "whole number"),
        ({"turn": 3}, "from 0 to 2"),
        ({"turn": 2}, "seat 2 is on turn but cannot fill"),
        ({"resigned": [2, 2]}, "twice"),
        ({"resigned": [0, 1, 2]}, "cannot fill"),
        ({"resigned": [0, 2]}, "over already"),
    ],
)
def test_a_wrong_position_is_refused_with_its_fault(change, complaint):
    with pytest.raises(BadRecord, match=complaint):
        Record.from_json(RECORD | {"from_position": POSITION | change})


def test_it_is_an_object_and_only_for_a_live_game():
    with pytest.raises(BadRecord, match="must be an object"):
        Record.from_json(RECORD | {"from_position": None})
    daily = {"pace": "daily", "timezone": "UTC", "started": "2027-01-05T20:00:00Z"}
    with pytest.raises(BadRecord, match="only a live game"):
        Record.from_json(RECORD | daily)
