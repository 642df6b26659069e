"""One target under Atheris: `python -m fuzz.run TARGET SCRATCH-FOLDER LIBFUZZER-OPTIONS`."""

import sys
from pathlib import Path

import atheris

from fuzz import growth

# Only our own code guides the fuzzer.
with atheris.instrument_imports(include=["tidehall"]):
    from fuzz.targets import TARGETS


def main(name, folder, *options):
    with TARGETS[name](Path(folder)) as target:

        def run(data):
            target.check(data)
            if growth.is_chosen(data):
                growth.check_growth(target.check, data)

        atheris.Setup([sys.argv[0], *options], run)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
