"""Serving the browser client, whose own files are in `web/static/`."""
