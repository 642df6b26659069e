"""What pyproject.toml declares and constraints.txt pins, and the check that `make pins` runs."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import wheels

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
# An extra's packages may be imported only in the part of Tidehall that it is for.
EXTRAS = {"postgresql": "store/postgres.py", "pettingzoo": "envs/"}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def declared_for(file):
    lines = list(PROJECT["dependencies"])
    for extra, part in EXTRAS.items():
        if file.startswith(part):
            lines += PROJECT["optional-dependencies"][extra]
    return {canonicalize_name(Requirement(line).name) for line in lines}


def test_every_package_that_is_imported_is_declared():
    providers, package = packages_distributions(), ROOT / "src/tidehall"
    undeclared = []
    for path in package.rglob("*.py"):
        declared = declared_for(file := path.relative_to(package).as_posix())
        for module in set(imported_by(path)) - {*sys.stdlib_module_names, "tidehall"}:
            # One that is for another system is not installed here, and goes by its module's name.
            if declared.isdisjoint(map(canonicalize_name, providers.get(module, [module]))):
                undeclared.append((file, module))
    assert undeclared == []


@pytest.mark.parametrize(
    ("system", "machine"),
    [("win32", "AMD64"), ("darwin", "x86_64"), ("darwin", "arm64"), ("linux", "aarch64")],
)
def test_each_dependency_has_one_pin_that_fits_it(system, machine):
    def applying(lines):
        there = {"sys_platform": system, "platform_machine": machine}
        needs = map(Requirement, lines)
        return [each for each in needs if not each.marker or each.marker.evaluate(there)]

    pins = applying((ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines())
    for needed in applying(PROJECT["dependencies"]):
        name = canonicalize_name(needed.name)
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == name]
        assert len(versions) == 1, needed
        assert versions[0] in needed.specifier, needed


def project_that_needs(requirement, pin, folder):
    """Version 2 of `cog` has dropped its wheel for Intel Macs, as real packages have."""
    (shelf := folder / "packages").mkdir()
    for version, system in (("1", "x86_64"), ("1", "arm64"), ("2", "arm64")):
        tag = f"py3-none-macosx_11_0_{system}"
        with ZipFile(shelf / f"cog-{version}-{tag}.whl", "w") as wheel:
            about = f"Metadata-Version: 2.2\nName: cog\nVersion: {version}\n"
            wheel.writestr(f"cog-{version}.dist-info/METADATA", about)
            wheel.writestr(f"cog-{version}.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")
            wheel.writestr(f"cog-{version}.dist-info/RECORD", "")
    with ZipFile(shelf / "cog-2.zip", "w") as source:
        source.writestr("cog-2/PKG-INFO", about)
        source.writestr("cog-2/pyproject.toml", "[project]\nname = 'cog'\nversion = '2'")
    (folder / "constraints.txt").write_text(pin)
    (folder / "pyproject.toml").write_text(f"""
        [project]
        name = "machine"
        version = "1"
        dependencies = ["{requirement}"]
        optional-dependencies = {{ postgresql = [], pettingzoo = [] }}
        [tool.uv]
        no-index = true
        no-cache = true
        find-links = ["packages"]
    """)
    return folder


MACS = ("x86_64-apple-darwin", "aarch64-apple-darwin")


@pytest.mark.parametrize(
    ("pin", "installs"), [("cog==2", ["pinned", "newest"]), ("cog==1", ["newest"])]
)
def test_pinning_fails_if_an_install_would_compile(tmp_path, pin, installs):
    with pytest.raises(SystemExit) as failure:
        wheels.check(project_that_needs("cog", pin, tmp_path), MACS, ["3.11"])
    assert failure.value.code.splitlines()[:-1] == [
        f"x86_64-apple-darwin, Python 3.11, {install}: cog 2 has no wheel" for install in installs
    ]


def test_pinning_passes_once_the_version_is_capped(tmp_path, capsys):
    wheels.check(project_that_needs("cog<2", "cog==1", tmp_path), MACS, ["3.11"])
    assert capsys.readouterr().out == "None of the 4 installs needs a compiler.\n"
