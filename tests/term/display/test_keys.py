import pytest

from tidehall.term.display.keys import KeyReader


def keys(*packets):
    reader = KeyReader()
    return [key for packet in packets for key in reader.feed(packet)] + reader.flush_escape()


@pytest.mark.parametrize("packets", [["\r"], ["\r\0"], ["\r\n"], ["\r", "\n"], ["\n"]])
def test_enter_is_one_key_however_it_is_sent(packets):
    assert keys(*packets, "a") == ["enter", "a"]


@pytest.mark.parametrize(
    ("packets", "expected"),
    [
        (["\x1b[A\x1bOB"], ["up", "down"]),
        (["\x1b", "[", "C"], ["right"]),
        (["\x1b[K\x1b[V\x1b[24;80Rx"], ["x"]),
        (["\x08\x7f"], ["backspace"] * 2),
        (["\x1b"], ["escape"]),
    ],
)
def test_sequences_become_keys_or_nothing(packets, expected):
    assert keys(*packets) == expected
