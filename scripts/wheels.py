"""Check that Tidehall installs without a compiler, on every system that the README names.

Each install is resolved twice: with constraints.txt, as `make run` does it, and with the newest
versions that pyproject.toml allows, as a plain `pip install .` does it.
"""

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# By uv's names. A wheel for glibc 2.28, which RHEL 8 has, also fits every later one.
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
OLDEST_MACOS = "11.0"
EXTRAS = ("postgresql", "pettingzoo")
# These are published only as source, but have nothing to compile.
PURE_PYTHON = {"http-ece"}


def faults(project, system, python, pinned):
    """What pip would have to compile. It takes the newest version, even one without a wheel."""
    resolved = subprocess.run(
        [
            *(sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"),
            *("--python-platform", system, "--python-version", python, "--no-python-downloads"),
            *(f"--extra={extra}" for extra in EXTRAS),
            *(["--constraints", "constraints.txt"] if pinned else []),
            # This format lists each package's wheels, and only those that fit the system.
            *("--format", "pylock.toml"),
        ],
        cwd=project,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        capture_output=True,
        encoding="utf-8",
    )
    if resolved.returncode:
        return [resolved.stderr.strip()]
    return [
        f"{package['name']} {package['version']} has no wheel"
        for package in tomllib.loads(resolved.stdout)["packages"]
        if not package.get("wheels") and package["name"] not in PURE_PYTHON
    ]


def check(project=ROOT, systems=SYSTEMS, pythons=PYTHONS):
    installs = list(product(systems, pythons, (True, False)))
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda install: faults(project, *install), installs)
    lines = [
        f"{system}, Python {python}, {'pinned' if pinned else 'newest'}: {fault}"
        for (system, python, pinned), its_faults in zip(installs, found, strict=True)
        for fault in its_faults
    ]
    if lines:
        sys.exit("\n".join([*lines, "Cap the version for that system in pyproject.toml."]))
    print(f"None of the {len(installs)} installs needs a compiler.")


if __name__ == "__main__":
    check()
