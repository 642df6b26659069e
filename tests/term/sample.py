"""The game on the original manual's sample screen, played in a real house."""

from contextlib import contextmanager
from datetime import datetime

from tests.samples import SAMPLE_SCREEN
from tests.serving import serve

PASSWORD = "correct horse"


@contextmanager
def sample_table(folder, clock):
    record = SAMPLE_SCREEN["record"]
    clock.now = datetime.fromisoformat(record["started"])
    with serve(
        folder, clock, public={}, transports=["telnet"], timezone=record["timezone"]
    ) as club:
        players = [club.guest(name) for name in record["players"]]
        players[3].ok("PUT", "/me/password", {"new_password": PASSWORD})
        options = {key: record[key] for key in ("width", "height", "direction", "borders", "pace")}
        game = players[0].open("flut", *players[1:], table=4, **options)
        for move in record["moves"]:
            clock.now = datetime.fromisoformat(move["at"])
            players[move["seat"]].fill(game, move["bucket"])
        clock.now = datetime.fromisoformat(SAMPLE_SCREEN["now"])
        yield club
