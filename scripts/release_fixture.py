"""Keep a house of this release for later ones to open: `python -m scripts.release_fixture`."""

import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import tidehall
from tests.lived_in import furnish, seen_by
from tests.serving import Clock, serve
from tidehall.records import Record

FOLDER = Path(__file__).parent.parent / "tests" / "releases" / tidehall.__version__


def main():
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists, and what a release has stored never changes.")
    with (
        TemporaryDirectory() as data,
        serve(Path(data), Clock(), public={}, timezone="Europe/Berlin") as club,
    ):
        people = furnish(club)
        seen = {each.token: seen_by(each) for each in (people.ada, people.bo, people.cy)}
        # The keys are made again where they are missing, and a private key has no place in git.
        club.sql("DELETE FROM house_keys")
        FOLDER.mkdir(parents=True)
        with closing(club.house.store.backend.read_only()) as db:
            db.execute("VACUUM INTO ?", [str(FOLDER / "house.sqlite3")])
    records = {
        json.dumps(record) for each in seen.values() for record in each["/me/export"]["records"]
    }
    cases = (
        {"record": json.loads(each), "result": Record.loads(each).replay().result()}
        for each in sorted(records)
    )
    (FOLDER / "records.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))
    (FOLDER / "seen.json").write_text(json.dumps(seen) + "\n")


if __name__ == "__main__":
    main()
