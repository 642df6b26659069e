"""Fuzz the parsers: `python -m fuzz [--seconds N] [TARGET ...]`.

An input that raises, hangs, fills the memory or costs too much for its size is saved in
fuzz/findings. `python -m fuzz --again FILE TARGET` runs it once more.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fuzz.targets import TARGETS

HERE = Path(__file__).parent
_LIMITS = ("-max_len=8192", "-timeout=10", "-rss_limit_mb=600")


def seeded_corpus(name, folder):
    """It is kept, so that each run goes on from what the last has reached."""
    corpus = HERE / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    with TARGETS[name](folder) as target:
        for number, seed in enumerate(target.seeds):
            (corpus / f"seed-{number}").write_bytes(seed)
    return corpus


def finds_nothing(name, seconds, again):
    findings = HERE / "findings"
    findings.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "fuzz.run", name, folder, *_LIMITS]
        command += [f"-max_total_time={seconds}", f"-artifact_prefix={findings / name}-"]
        command += [f"-dict={HERE / 'words.dict'}", again or seeded_corpus(name, Path(folder))]
        ran = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
    lines = [line for line in ran.stdout.splitlines() if not line.startswith(("INFO", "#"))]
    print(f"{name}:", *lines[-40 if ran.returncode else -1 :], sep="\n  ", flush=True)
    return ran.returncode == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    parser.add_argument("--again", type=Path, metavar="FILE")
    given = parser.parse_args()
    if unknown := set(given.targets) - set(TARGETS):
        parser.error(f"there is no target {unknown.pop()}")
    clean = [finds_nothing(name, given.seconds, given.again) for name in given.targets or TARGETS]
    sys.exit(not all(clean))


if __name__ == "__main__":
    main()
