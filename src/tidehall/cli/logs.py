"""The log's lines. A server writes them to standard error."""

import logging
import time
import traceback
from typing import Any

from tidehall.rules import fields

_QUIET_SECONDS = 10


class _Formatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return fields.printable(super().formatMessage(record).strip())

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Only the error's type and place, since its text could quote a deal or a password."""
        kind, _, frames = ei
        return "".join([*traceback.format_tb(frames), kind.__qualname__ if kind else ""])


class _NoRepeats(logging.Filter):
    """Drops repeated messages: during a database outage every request logs the same one."""

    def __init__(self) -> None:
        self._said: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING or record.exc_info:
            return True
        now, message = time.monotonic(), record.getMessage()
        self._said = {said: at for said, at in self._said.items() if now - at < _QUIET_SECONDS}
        return self._said.setdefault(message, now) == now


def start(level: str, handler: logging.Handler | None = None) -> None:
    handler = handler or logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(_NoRepeats())
    # Libraries log only warnings, because their lower levels include addresses and names.
    logging.basicConfig(handlers=[handler])
    logging.getLogger("tidehall").setLevel(level.upper())
