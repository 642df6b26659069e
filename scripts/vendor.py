"""Copy the browser's libraries and font, with their licences, from node_modules."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGES = ROOT / "node_modules"
VENDOR = ROOT / "src/tidehall/web/static/vendor"
FONT = "@fontsource-variable/bricolage-grotesque"

MODULES = {
    "preact.js": "preact/dist/preact.mjs",
    "hooks.js": "preact/hooks/dist/hooks.mjs",
    "htm.js": "htm/dist/htm.mjs",
}
COPIES = {
    "preact.LICENSE": "preact/LICENSE",
    "htm.LICENSE": "htm/LICENSE",
    "bricolage.LICENSE": f"{FONT}/LICENSE",
    "bricolage-latin.woff2": f"{FONT}/files/bricolage-grotesque-latin-wght-normal.woff2",
    "bricolage-latin-ext.woff2": f"{FONT}/files/bricolage-grotesque-latin-ext-wght-normal.woff2",
}


def main():
    for name, source in MODULES.items():
        code = (PACKAGES / source).read_text(encoding="utf-8")
        # A bare import would need an import map, which the content security policy forbids.
        code = code.replace('from"preact"', 'from"./preact.js"')
        code = re.sub(r"//# sourceMappingURL=.*\n?", "", code)
        (VENDOR / name).write_text(code, encoding="utf-8")
    for name, source in COPIES.items():
        shutil.copyfile(PACKAGES / source, VENDOR / name)


if __name__ == "__main__":
    main()
