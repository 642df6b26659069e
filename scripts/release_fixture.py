"""Keep a house of this release for later ones to open: `python -m scripts.release_fixture`."""

import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import tidehall
from scripts.release_house import add_every_feature
from tests.lived_in import PATHS, furnish, seen_by
from tests.mocks import mail_server
from tests.serving import Clock, serve
from tidehall.records import Record

FOLDER = Path(__file__).parent.parent / "tests" / "releases" / tidehall.__version__


def main():
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists, and what a release has stored never changes.")
    with (
        TemporaryDirectory() as data,
        mail_server() as mailbox,
        serve(Path(data), Clock(), public=_mail_to(mailbox), timezone="Europe/Berlin") as club,
    ):
        people = furnish(club)
        owner, paths = add_every_feature(club, people, mailbox)
        seen = {
            each.token: seen_by(
                each, [*PATHS, *(path for path in paths if each.get(path).is_success)]
            )
            for each in (people.ada, people.bo, people.cy, owner)
        }
        # The keys are made again where they are missing, and a private key has no place in git.
        club.sql("DELETE FROM house_keys")
        FOLDER.mkdir(parents=True)
        with closing(club.house.store.backend.connect_read_only()) as db:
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


def _mail_to(mailbox):
    return {"smtp_url": f"smtp://127.0.0.1:{mailbox.port}", "mail_from": "house@example.org"}


if __name__ == "__main__":
    main()
