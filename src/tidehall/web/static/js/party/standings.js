// The evening's scores, for the stage and the phones.

/** Those who have guess points, the most first. Those who are level share a place. @param {Party} party */
export function bestGuessers({ standings }) {
  const scored = standings.filter((each) => each.guess_points > 0);
  return scored
    .toSorted((a, b) => b.guess_points - a.guess_points)
    .map((each) => ({
      ...each,
      place: 1 + scored.filter((other) => other.guess_points > each.guess_points).length,
    }));
}

const STEPS = 3;

/**
 * @typedef {object} PodiumStep
 * @property {number} place From 1 to 3, with none left out after a tie.
 * @property {number} wins
 * @property {number} guess_points Always 0 for teams.
 * @property {{name: string, members?: string[]}[]} winners Those who share it. Teams have members.
 */

/** The three best scores, each with all who have it. Nobody gets a step without scoring. @param {Party["standings"]} standings */
export const podiumSteps = (standings) =>
  stepsOf(standings.filter((each) => each.wins || each.guess_points));

/** The podium of an evening that is the teams'. @param {Party["teams"]} teams */
export const teamSteps = (teams) =>
  stepsOf(
    teams
      .filter((team) => team.wins || team.members.length)
      .map((team) => ({ ...team, guess_points: 0 }))
      .toSorted((a, b) => b.wins - a.wins),
  );

/**
 * @param {{name: string, wins: number, guess_points: number}[]} ranked The best first.
 * @returns {PodiumStep[]}
 */
function stepsOf(ranked) {
  /** @type {PodiumStep[]} */
  const steps = [];
  for (const each of ranked) {
    const { wins, guess_points } = each;
    const last = steps.at(-1);
    if (last?.wins === wins && last.guess_points === guess_points) last.winners.push(each);
    else steps.push({ place: steps.length + 1, wins, guess_points, winners: [each] });
  }
  return steps.slice(0, STEPS);
}

/** Whether every game was played in teams, and one of them was won. @param {Party} party */
export const isTeamsEvening = ({ teams, team_games, games_played }) =>
  team_games === games_played && teams.some((team) => team.wins);
