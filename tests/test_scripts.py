from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MODULES = [
    f"{folder}.{path.stem}"
    for folder in ("benchmarks", "scripts")
    for path in sorted((ROOT / folder).glob("*.py"))
]


@pytest.mark.parametrize("name", MODULES)
def test_a_script_finds_what_it_imports_and_says_what_it_is_for(name):
    assert import_module(name).__doc__
