from contextlib import closing

from tests.cli.running import tidehall
from tests.direct import DirectHouse
from tests.postgres import options_for
from tidehall.house import walls
from tidehall.house.club import reports


def test_the_operator_reads_and_dismisses_reports(tmp_path, clock):
    with closing(DirectHouse(tmp_path, clock)) as house:
        post = house.guest("Bo").write(walls.write, None, "Rude")
        house.guest("Ada").write(reports.report, post.id, "Very")
    place = options_for(tmp_path)
    assert tidehall("admin", "reports", *place).stdout.splitlines() == [
        "1\t2027-01-05 20:00\tglobal\tBo\tRude",
        "\t2027-01-05 20:00\treported by\tAda\tVery",
    ]
    assert tidehall("admin", "dismiss-report", 1, *place).returncode == 0
    after = tidehall("admin", "reports", *place)
    assert (after.stdout, after.stderr) == ("", "Reported posts waiting: 0.\n")
