"""The linters refuse what the oldest supported browsers lack."""

import json
import re
import subprocess
from pathlib import Path

from tidehall.web.client.document import OLDEST_BROWSERS

ROOT = Path(__file__).parents[2]


def refused_lines(command, text=""):
    """The numbers of the lines that a linter complains of, in tsc's form or in JSON."""
    program, *arguments = command
    done = subprocess.run(
        [ROOT / "node_modules/.bin" / program, *arguments],
        cwd=ROOT,
        input=text,
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    found = re.findall(r'(?:"line":|sample\.js\()(\d+)', done.stdout + done.stderr)
    assert found, done.stdout + done.stderr
    return {int(number) for number in found}


def assert_refuses_only(too_new, fine, lint):
    lines = [*too_new, *fine]
    assert [lines[number - 1] for number in sorted(lint("\n".join(lines)))] == too_new


def test_styles_that_are_too_new_are_refused():
    too_new = [
        ".a { color: light-dark(#000, #fff); }",
        ":root { --ink: light-dark(#000, #fff); }",
        ".a { span { top: 0; } }",
        ".a { @media (width > 1px) { span { top: 0; } } }",
        ".a { top: 0; @supports (top: 0) { left: 0; } }",
        ".a { user-select: none; }",
        ".a { backdrop-filter: blur(1px); }",
        ".a { field-sizing: content; }",
        ".a { color: oklch(from red l c h); }",
        ".a { height: 1cap; }",
        ".a:popover-open { top: 0; }",
        "@starting-style { .a { top: 0; } }",
    ]
    fine = [".a:has(b) { & span { color: color-mix(in srgb, #000, #fff); } }"]
    command = ["stylelint", "--formatter=json", "--stdin-filename=sample.css"]
    assert_refuses_only(too_new, fine, lambda text: refused_lines(command, text))


def test_built_ins_and_web_apis_that_came_after_the_oldest_browsers_are_refused(tmp_path):
    def lint(text):
        (tmp_path / "sample.js").write_text(text)
        project = {"extends": str(ROOT / "tsconfig.json"), "include": [str(tmp_path / "sample.js")]}
        (tmp_path / "tsconfig.json").write_text(json.dumps(project))
        (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
        return refused_lines(["tsc", "--project", tmp_path])

    too_new = [
        "Object.groupBy([1], String);",
        "Promise.withResolvers();",
        "new Set().union(new Set());",
        "new Map().keys().map(String);",
        "/[a]/v.test('a');",
        "URL.canParse('a');",
        "AbortSignal.any([]);",
        "document.body.showPopover();",
        "document.startViewTransition();",
    ]
    assert_refuses_only(too_new, ["[1].toSorted();", "document.adoptedStyleSheets = [];"], lint)


def test_older_web_apis_that_one_of_the_browsers_lacks_are_refused():
    too_new = [
        "requestIdleCallback(print);",
        "navigator.vibrate(1);",
        "new Intl.Segmenter();",
        "document.body.checkVisibility();",
    ]
    command = ["eslint", "--format=json", "--stdin", "--stdin-filename=sample.js"]
    assert_refuses_only(
        too_new, ["queueMicrotask(print);"], lambda text: refused_lines(command, text)
    )


def test_the_notice_and_the_manual_name_the_browsers_that_the_linters_check():
    checked = json.loads((ROOT / "package.json").read_text("utf-8"))["browserslist"]
    assert checked == [f"{name} >= {version}" for name, version in OLDEST_BROWSERS.items()]
    manual = (ROOT / "docs/everyone.md").read_text("utf-8").partition("## Browsers")[2]
    assert re.findall(r"^\|[^|]+\| ([\d.]+)", manual, re.M) == list(OLDEST_BROWSERS.values())
