import sys

from tests.cli.running import run_process

NEWLY_LOADED = """
import sys
before = set(sys.modules)
import tidehall.conflux, tidehall.flut, tidehall.records
print(*{name.partition(".")[0] for name in sys.modules.keys() - before})
"""


def test_the_rules_load_only_the_standard_library():
    loaded = set(run_process(sys.executable, "-c", NEWLY_LOADED).stdout.split())
    # The name of sysconfig's data module depends on the platform, so it is not listed.
    loaded = {name for name in loaded if not name.startswith("_sysconfigdata")}
    assert loaded - sys.stdlib_module_names == {"tidehall"}
