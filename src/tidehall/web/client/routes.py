"""The client's pages, from `static/js/routes.json`, which the client reads too."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

FILE = "js/routes.json"


@dataclass(frozen=True)
class Route:
    path: str
    module: str
    where: dict[str, str] = field(default_factory=dict)
    """A pattern for each of the path's parameters that is not free."""
    embed: list[str] = field(default_factory=list)
    """The API paths that the page fetches at once, whose replies are sent along with it."""
    bare: bool = False
    """Whether the client shows the page without the site around it."""

    def matches(self, path: str, parameters: Mapping[str, str]) -> bool:
        return path == self.path and all(
            re.fullmatch(pattern, parameters[name], re.ASCII)
            for name, pattern in self.where.items()
        )


def parse(text: str) -> list[Route]:
    return [Route(**each) for each in json.loads(text)]
