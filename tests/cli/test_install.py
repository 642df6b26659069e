"""Installing outside the checkout, as a user would."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.cli.running import private_house

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    finished = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr


def repository(folder):
    """The working tree as it would be committed."""
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Snapshot"]):
        run("git", *step, cwd=folder)
    return folder


def wheel(folder):
    run(sys.executable, "-m", "build", repository(folder))
    (built,) = folder.glob("dist/*-py3-none-any.whl")
    return built


def git_url(folder):
    return f"git+{repository(folder).as_uri()}"


@pytest.mark.slow
def test_an_installed_tidehall_runs_with_no_other_program_on_the_path(tmp_path):
    venv.create(tmp_path / "env")
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python")
    pinned = ("--no-compile", "--constraint", ROOT / "constraints.txt")
    for source in wheel, git_url:
        run(*pip, "install", *pinned, source(tmp_path / source.__name__))
        plays_and_serves_every_file(tmp_path / "env/bin/tidehall", tmp_path / source.__name__)
        run(*pip, "uninstall", "--yes", "tidehall")


def plays_and_serves_every_file(program, folder):
    alone = {"command": [program], "env": {"PATH": ""}, "cwd": folder.parent}
    with private_house(folder / "data", **alone) as (_, home):
        assert home.start("conflux", "Ada", "Bo")["pairs_left"] == 11
        assert home.act(home.start("flut", "Ada", "Bo", width=3, height=3), "hint")["seat"] == 0
        static = ROOT / "src/tidehall/web/static"
        for path in static.rglob("*.*"):
            if path.suffix != ".ts":
                url = home.base_url.copy_with(path=f"/static/{path.relative_to(static).as_posix()}")
                assert home.get(url).content == path.read_bytes(), path
