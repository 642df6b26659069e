"""What odd inputs cost a server and its other players: `python -m benchmarks.inputs [GROUP ...]`"""

import sys
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.inputs import accounts, cases, measuring

GROUPS = {
    "packs": cases.PACKS,
    "records": cases.RECORDS,
    "http": cases.HTTP,
    "terminals": cases.TERMINALS,
}
SCALES = (1, 10)
GAMES = 4000
LONGEST_HOLD_UP = 0.25
_ROW = "{:34}{:>15}{:>9}{:>9}{:>10}{:>9}{:>14}"


def report(name, size, cost, ordinary=None):
    beside = f"{1000 * ordinary.cpu_seconds:.0f} ms" if ordinary else ""
    figures = (f"{1000 * cost.cpu_seconds:.0f} ms", beside, f"{cost.peak_megabytes:.0f} MB")
    row = _ROW.format(name, size, cost.answer, *figures, f"{1000 * cost.slowest_move:.0f} ms")
    print(row + "  TOO LONG" * (cost.slowest_move > LONGEST_HOLD_UP), flush=True)


def send_each(server, group):
    @cache
    def cost(send, make, size):
        data = make(size)
        return len(data), server.cost_of(partial(send, server, data))

    # The first of its kind may have a library to import.
    for send, make in {(case.send, case.ordinary) for case in group if case.ordinary}:
        send(server, make(10_000))
    with server.with_a_player() as quiet:
        report("nothing", "", quiet)
        for case in group:
            for scale in SCALES:
                size, odd = cost(case.send, case.make, scale * case.size)
                # Rounded, so that inputs of about one size share a measurement.
                about = round(size, 2 - len(str(size)))
                usual = case.ordinary and cost(case.send, case.ordinary, about)[1]
                report(case.name if scale == 1 else "  ten times that", f"{size:,} B", odd, usual)


def leave(server):
    leavers = {scale * GAMES: accounts.with_games(server, scale * GAMES) for scale in SCALES}
    with accounts.an_owner(server) as owner, server.with_a_player() as quiet:
        report("nothing", "", quiet)
        for games in leavers:
            cost = server.cost_of(partial(accounts.rename, owner, games))
            report("rename", f"{games:,} games", cost)
        for act in (accounts.export, accounts.delete):
            for games, leaver in leavers.items():
                report(act.__name__, f"{games:,} games", server.cost_of(partial(act, leaver)))


def main():
    print(_ROW.format("", "size", "answer", "CPU", "ordinary", "memory", "slowest move"))
    # Each group gets a fresh server, so that none is measured in memory that another has taken.
    for name in sys.argv[1:] or [*GROUPS, "accounts"]:
        print(f"-- {name}")
        with (
            TemporaryDirectory(dir=Path(__file__).parent) as folder,
            measuring.server(Path(folder)) as server,
        ):
            leave(server) if name == "accounts" else send_each(server, GROUPS[name])


if __name__ == "__main__":
    main()
