"""Who stands on the podium. The module needs no page, so Node runs it."""

import json
import subprocess
from pathlib import Path

MODULE = Path(__file__).parents[3] / "src/tidehall/web/static/js/party/standings.js"
PROGRAM = """
const [module, name, cases] = process.argv.slice(1);
const exported = await import(module);
console.log(JSON.stringify(JSON.parse(cases).map(exported[name])));
"""


def call(name, *cases):
    command = ["node", "--input-type=module", "-e", PROGRAM, MODULE.as_uri(), name]
    return json.loads(subprocess.check_output([*command, json.dumps(cases)]))


def standings(**wins):
    return [{"name": name, "wins": count, "guess_points": 0} for name, count in wins.items()]


def test_a_tie_leaves_no_step_empty_and_nobody_gets_one_without_scoring():
    podiums = call("podiumSteps", standings(A=4, B=4, C=4, D=3, E=2, F=1), standings(A=1, B=0))
    assert [
        {step["place"]: "".join(each["name"] for each in step["winners"]) for step in steps}
        for steps in podiums
    ] == [{1: "ABC", 2: "D", 3: "E"}, {1: "A"}]


def test_an_evening_is_the_teams_if_every_game_was_theirs():
    def evening(games, team_games, wins):
        return {"games_played": games, "team_games": team_games, "teams": [{"wins": wins}]}

    with_a_draw, mixed, without_a_win = evening(2, 2, 1), evening(2, 1, 1), evening(1, 1, 0)
    assert call("isTeamsEvening", with_a_draw, mixed, without_a_win) == [True, False, False]
