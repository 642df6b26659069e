"""The browser, mail and refusals keep to the words in docs/development.md, under Translating."""

import re

import pytest
from babel.messages.pofile import read_po

from scripts import catalogue
from tidehall.i18n.catalogues import Catalogues

SEEN_IN_A_BROWSER = ("web/static/", "house/", "records.py")
NAME_THE_ORIGINALS_TERMS = ("flut/rules.js", "conflux/rules.js", "pages/about.js")

RETIRED = {
    "en": r"faces?|pour(s|ed|ing)?|top up|(a|one|two|second|last) fillings?|unreachable|X-Flut"
    r"|autoselect|two new players|winner continues|reign(s|ing)?|(?-i:My screen)|walls?|records?"
    r"|outlook|posts?|lapse[sd]?|pick on|stage|problems?|grades?|ladder|ledgers?"
    r"|the hall(?! of)|house (cannot be reached|speaks)",
    "de": r"\w*gie(ß|ss)\w*|Füllung(en)?|uneinholbar|X-Flut|zwei neue Spieler|Sieger spielt weiter"
    r"|mein Bildschirm|Pinnwand|\w*protokolle?|Beitr(ag|äge)\w*|Bühne|(?<!als )Aufgaben?"
    r"|Brett|Tagespartien?|eingebaut\w*|Hausverbot",
}


@pytest.fixture(scope="module")
def seen_in_a_browser():
    """The forms of each message."""
    with catalogue.TEMPLATE.open("rb") as file:
        template = read_po(file)
    return [
        message.id if message.pluralizable else [message.id]
        for message in template
        if any(
            path.startswith(SEEN_IN_A_BROWSER) and not path.endswith(NAME_THE_ORIGINALS_TERMS)
            for path, _ in message.locations
        )
    ]


@pytest.mark.parametrize("language", RETIRED)
def test_no_message_in_the_browser_has_a_retired_word(seen_in_a_browser, language):
    translated = Catalogues().best([language]).messages
    texts = [text for forms in seen_in_a_browser for text in translated.get(forms[0], forms)]
    assert len(texts) > 1000
    retired = re.compile(rf"\b({RETIRED[language]})\b", re.IGNORECASE)
    assert [text for text in texts if retired.search(re.sub(r"\{.*?\}", "", text))] == []
