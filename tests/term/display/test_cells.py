import pytest
from hypothesis import given
from hypothesis import strategies as st

from tidehall.term.display import cells


@given(st.text(), st.sampled_from(["utf-8", "cp437", "ascii"]))
def test_no_control_character_and_no_telnet_command_becomes_a_cell(text, charset):
    shown = "".join(character for character, _ in cells.row(f"\x1b[2J\x9b\xa0{text}", charset))
    assert shown.isprintable()
    assert b"\xff" not in shown.encode(charset)


@pytest.mark.parametrize(
    ("charset", "shown"),
    [("utf-8", "Möwe Łódź 李"), ("cp437", "Möwe ?ódz ?"), ("ascii", "Moewe ?odz ?")],
)
def test_a_name_is_shown_as_well_as_the_character_set_allows(charset, shown):
    assert "".join(character for character, _ in cells.row("Möwe Łódź 李", charset)) == shown
    assert ("?", "") not in cells.row("„Ja“", charset)
