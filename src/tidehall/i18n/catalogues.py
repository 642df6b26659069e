"""Translations. A language is one gettext file in `locale/`, named after it: `de.po`."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("locale")
SOURCE_LANGUAGE = "en"

# Every plural rule that gettext knows repeats with the last two digits from 100 on.
_PLURAL_TABLE = range(200)


@dataclass(frozen=True)
class Catalogue:
    language: str
    messages: dict[str, list[str]]
    """For each English message, its translation in every plural form."""
    plural_forms: list[int]
    """Which form to use for 0 to 199. A greater number goes by 100 plus its last two digits."""

    def gettext(self, message: str) -> str:
        return self.messages.get(message, [message])[0]

    def ngettext(self, one: str, many: str, n: int) -> str:
        size = abs(n) if abs(n) < len(_PLURAL_TABLE) else 100 + abs(n) % 100
        forms = self.messages.get(one)
        return forms[self.plural_forms[size]] if forms else one if size == 1 else many

    def number(self, value: int) -> str:
        if self.language == SOURCE_LANGUAGE:
            return f"{value:,}"
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self.language)


class Catalogues:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._files = {path.stem: path for path in folder.glob("*.po")}
        self.languages = (SOURCE_LANGUAGE, *sorted(self._files))

    def best(self, wanted: Iterable[str]) -> Catalogue:
        """The first language there is of those wanted, given as tags such as de-AT."""
        for tag in wanted:
            language = re.split("[-_.@]", tag)[0].strip().lower()
            if language in self._files:
                return _read(self._files[language])
            if language == SOURCE_LANGUAGE:
                break
        return _ENGLISH


def wanted_in(environment: Mapping[str, str]) -> list[str]:
    """The languages that a shell's variables ask for, by gettext's rules."""
    chosen = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    listed = [] if chosen in ("C", "POSIX") else environment.get("LANGUAGE", "").split(":")
    return list(filter(None, (*listed, chosen)))


def wanted_here() -> list[str]:
    wanted = wanted_in(os.environ)
    if sys.platform == "win32" and not wanted:
        from ctypes import windll

        wanted = [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    return wanted


@cache
def own_name(language: str) -> str:
    """What its speakers call it."""
    from babel import Locale

    return Locale(language).get_language_name() or language


_ENGLISH = Catalogue(SOURCE_LANGUAGE, {}, [int(n != 1) for n in _PLURAL_TABLE])


@cache
def _read(path: Path) -> Catalogue:
    # Babel is slow to import, and English needs none of it.
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        read = read_po(file, locale=path.stem)
    messages = {}
    for message in read:
        source = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if source and forms and all(forms) and not message.fuzzy:
            messages[source] = forms
    plural = gettext.c2py(read.plural_expr)
    return Catalogue(path.stem, messages, [plural(n) for n in _PLURAL_TABLE])
