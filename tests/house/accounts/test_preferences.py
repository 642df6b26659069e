import pytest

from tidehall.house.accounts import preferences
from tidehall.house.notices import channels


@pytest.mark.both_databases
def test_a_change_keeps_the_other_preferences_and_its_language_reaches_the_notices(house, ada):
    ada.write(channels.ask_for_mail, "ada@example.org", "en", "here")
    ada.write(preferences.change, level="hard")
    ada.write(preferences.change, language="de")
    chosen = ada.read(preferences.of_account)
    assert (chosen.level, chosen.language) == ("hard", "de")
    assert house.sql("SELECT language FROM channels") == [("de",)]
