"""Write the API's types for the browser client, or with --check fail if they are out of date."""

import json
import subprocess
import sys
from pathlib import Path

from tidehall.web.app import application

ROOT = Path(__file__).parent.parent
GENERATOR = ROOT / "scripts/openapi-typescript/node_modules/.bin/openapi-typescript"
TYPES = ROOT / "src/tidehall/web/static/generated/openapi.d.ts"


def generated():
    # The client uses only the schemas. The paths would be four times as long.
    description = json.dumps(application().openapi() | {"paths": {}})
    return subprocess.check_output([GENERATOR], input=description, encoding="utf-8")


def main():
    if "--check" not in sys.argv:
        TYPES.write_text(generated(), encoding="utf-8")
    elif TYPES.read_text(encoding="utf-8") != generated():
        sys.exit(f"{TYPES.relative_to(ROOT)} is out of date. Run: make api-types")


if __name__ == "__main__":
    main()
