"""Telling watchers what has changed, whichever process changed it."""
