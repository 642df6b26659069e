"""Installing outside the checkout, as a user would."""

import shutil
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import pytest
from build import ProjectBuilder
from build.env import DefaultIsolatedEnv
from packaging.requirements import Requirement

from tests.cli.running import private_house
from tidehall.i18n.catalogues import Catalogues
from tidehall.web.client.release import Releases

ROOT = Path(__file__).parents[2]
WRITTEN_BY_PIP = {"INSTALLER", "RECORD", "REQUESTED", "direct_url.json"}


def run(*command, **options):
    finished = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr


def repository(folder):
    """The working tree as it would be committed."""
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Snapshot"]):
        run("git", *step, cwd=folder)
    return folder


def files_in_the_wheel(folder):
    """It is built from the source distribution, so this shows what either of them lacks.

    `python -m build` does the same, but installs the build's tools once for each of the two.
    """
    with DefaultIsolatedEnv() as tools:

        def build(kind, source):
            builder = ProjectBuilder.from_isolated_env(tools, source)
            return builder.build(kind, folder / "dist")

        tools.install(ProjectBuilder(folder).build_system_requires)
        run("tar", "-xf", build("sdist", folder), cwd=folder / "dist")
        (unpacked,) = (path for path in (folder / "dist").iterdir() if path.is_dir())
        built = build("wheel", unpacked)
    assert built.endswith("-py3-none-any.whl")
    with ZipFile(built) as wheel:
        names = (name for name in wheel.namelist() if Path(name).name not in WRITTEN_BY_PIP)
        return {name: wheel.read(name) for name in names}


def needed_by(distribution, extras=()):
    """The installed distributions that this one declares, directly or through others."""
    for requirement in map(Requirement, distribution.requires or ()):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield (dependency := metadata.distribution(requirement.name))
            yield from needed_by(dependency, requirement.extras)


def link_dependencies(site_packages):
    """Link what Tidehall declares, and nothing else, from the environment of the tests.

    An undeclared import fails as it would for a user. Downloading and compiling the same pinned
    versions again would take twenty seconds.
    """
    (installed,) = metadata.distributions(name="tidehall", path=[str(site_packages)])
    for dependency in {each.name: each for each in needed_by(installed)}.values():
        for name in {file.parts[0] for file in dependency.files} - {"..", "__pycache__"}:
            if not (site_packages / name).exists():
                (site_packages / name).symlink_to(dependency.locate_file(name))


@pytest.mark.slow
def test_git_and_the_wheel_install_the_same_tidehall_which_needs_no_other_program(tmp_path):
    source = repository(tmp_path / "source")
    venv.create(environment := tmp_path / "env")
    pip = (sys.executable, "-m", "pip", "--python", environment / "bin/python")
    run(*pip, "install", "--no-compile", "--no-deps", f"git+{source.as_uri()}")
    (site_packages,) = environment.glob("lib/python*/site-packages")
    installed = {
        path.relative_to(site_packages).as_posix(): path.read_bytes()
        for path in site_packages.rglob("*")
        if path.is_file() and path.name not in WRITTEN_BY_PIP
    }
    assert files_in_the_wheel(source) == installed
    link_dependencies(site_packages)
    alone = {"command": [environment / "bin/tidehall"], "env": {"PATH": ""}, "cwd": tmp_path}
    with private_house(tmp_path / "data", **alone) as (_, home):
        assert home.start("conflux", "Ada", "Bo")["pairs_left"] == 11
        assert home.act(home.start("flut", "Ada", "Bo", width=3, height=3), "hint")["seat"] == 0
        # The hash covers the content of every file of the client.
        release = Releases(ROOT / "src/tidehall/web/static").current(Catalogues())
        assert f"/static/{release.hash}/" in home.get(home.base_url.copy_with(path="/")).text
