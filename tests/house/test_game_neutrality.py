"""Outside each game's own folder, the house asks a `Kind` instead of asking which game it has."""

import ast
import re
from pathlib import Path

import pytest

import tidehall.house
from tidehall.house.kinds import KINDS

HOUSE = Path(tidehall.house.__file__).parent
A_GAME = re.compile("|".join(KINDS), re.IGNORECASE)


def lines_that_ask(source):
    """The lines that name a game, or test for a class that was imported from a game.

    Imports are import-linter's concern, and comments and sentences decide nothing.
    """
    nodes = list(ast.walk(ast.parse(source)))
    from_a_game = {
        alias.asname or alias.name
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if A_GAME.search(f"{getattr(node, 'module', '')}.{alias.name}")
    }

    def from_game(node):
        return any(getattr(each, "id", None) in from_a_game for each in ast.walk(node))

    def asks(node):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.keyword(arg=str(name)):
                return A_GAME.search(name)
            case ast.Constant(value=str(text)):
                return A_GAME.search(text) and " " not in text
            case ast.Call(func=ast.Name(id="isinstance"), args=[_, tested]):
                return from_game(tested)
            case ast.MatchClass(cls=tested) | (ast.Compare() as tested):
                return from_game(tested)
        return False

    return sorted({node.lineno for node in nodes if asks(node)})


def test_at_most_five_lines_outside_the_games_folders_ask_which_game_it_is():
    # Puzzles are not hosted games: the day has one of each game, and practice is Flut!'s.
    own = {*KINDS, "today", "practice"}
    shared = [path for path in HOUSE.rglob("*.py") if path.relative_to(HOUSE).parts[0] not in own]
    found = [
        f"{path.relative_to(HOUSE)}:{line}"
        for path in shared
        for line in lines_that_ask(path.read_text(encoding="utf-8"))
    ]
    # The list of kinds has to name them, so finding nothing would mean that the search is broken.
    assert 1 <= len(found) <= 5, found


@pytest.mark.parametrize(
    "line",
    [
        'game.kind == "flut"',
        'LIMITS = {"conflux": 2}',
        "isinstance(position, flut.Game)",
        "isinstance(position, Board | int)",
        "type(position) is Board",
        "state.is_conflux(game)",
        "view: FlutView",
    ],
)
def test_each_way_of_asking_is_counted(line):
    assert lines_that_ask(f"from tidehall.flut.board import Board\n{line}") == [2]


def test_comments_sentences_and_other_type_tests_are_not_counted():
    source = '# Flut!\nsay("Your turn in Flut!")\nisinstance(move, Resign)\nrow.kind == "mail"'
    assert lines_that_ask(source) == []
