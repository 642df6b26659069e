"""The HTTP API, its event streams, and the browser client's files."""
