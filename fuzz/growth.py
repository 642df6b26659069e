"""Finding inputs whose cost grows faster than their size.

A fuzzer's inputs are too short for that, so a few bytes of one are repeated until it is long.
"""

import time
import zlib
from random import Random

SMALL, LARGE = 8 * 1024, 60 * 1024
_ONE_IN = 200
_NOTICEABLE_SECONDS = 0.2
# Growth with the square would be 7.5 times what is expected.
_TOLERANCE = 3


def stretched(data, size):
    """The same bytes are chosen at every size, and again when a finding is run once more."""
    chance = Random(zlib.crc32(data))
    start = chance.randrange(len(data))
    part = data[start : start + chance.choice([1, 1, 2, 3, 4, 8, 40])]
    return data[:start] + part * (size // len(part)) + data[start:]


def is_chosen(data):
    return bool(data) and zlib.adler32(data) % _ONE_IN == 0


def check_growth(check, data, clock=time.process_time):
    def seconds(size):
        long = stretched(data, size)
        began = clock()
        check(long)
        return clock() - began

    # The first run may have paid for an import.
    if seconds(LARGE) > _NOTICEABLE_SECONDS:
        small, large = seconds(SMALL), seconds(LARGE)
        allowed = max(_NOTICEABLE_SECONDS, _TOLERANCE * small * LARGE / SMALL)
        assert large <= allowed, f"{SMALL} bytes take {small:.3f} s, and {LARGE} take {large:.3f} s"
