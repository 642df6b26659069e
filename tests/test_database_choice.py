"""Which databases a test runs on. If the choice broke, the suite would pass on SQLite alone."""

import pytest


@pytest.mark.both_databases
def test_a_marked_test_has_its_house_in_the_database_that_its_id_names(served, request):
    assert served.run(served.house.read(lambda tx: tx.db.dialect.name)) == request.node.callspec.id
