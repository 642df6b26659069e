"""The fuzzer's targets still fit the parsers. `make fuzz` does the fuzzing."""

import pytest

from fuzz import growth
from fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_targets_check_holds_for_its_seeds_whole_and_cut(tmp_path, name):
    with TARGETS[name](tmp_path) as target:
        assert target.seeds
        for seed in target.seeds[:20]:
            target.check(seed)
            target.check(seed[: len(seed) // 2])


def costing(power):
    """A check, and the clock that it moves by a power of its input's length."""
    spent = []
    return (lambda data: spent.append((len(data) / 1000) ** power)), b"abc", lambda: sum(spent)


def test_a_cost_that_grows_with_the_square_is_a_finding():
    growth.check_growth(*costing(1))
    with pytest.raises(AssertionError, match="bytes take"):
        growth.check_growth(*costing(2))
