"""Translations: the catalogues in `locale/`, and gettext for the commands and the text screen."""
