"""Compile the engine's kernel. The result is committed, so that installing needs no compiler."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "src" / "tidehall" / "bots" / "flut" / "kernel.wasm"

FLAGS = [
    *("--target=wasm32-freestanding", "-mcpu=lime1+simd128", "-O3", "-std=c11", "-nostdlib", "-s"),
    *("-Wall", "-Wextra", "-Wshadow", "-Werror", "-Wl,--no-entry", "-Wl,-z,stack-size=1048576"),
]


def build(target: Path) -> None:
    # Zig is a C compiler that pip can install at a pinned version, so the bytes are reproducible.
    compiler = [sys.executable, "-m", "ziglang", "cc"]
    subprocess.run([*compiler, *FLAGS, "-o", target, "kernel.c"], cwd=ROOT / "kernel", check=True)
    target.chmod(0o644)


if __name__ == "__main__":
    build(TARGET)
