// The evening's scores, for the stage and the phones.

/** @typedef {{place: number, name: string, scores: number[]}} Row */

/** Whether the standings need a column for guess points. @param {Party} party */
export const anyGuessPoints = ({ standings }) => standings.some((each) => each.guess_points);

/** The wins, and the guess points if there are any. @param {Party} party @returns {Row[]} */
export function standingRows(party) {
  const guessed = anyGuessPoints(party);
  return party.standings.map(({ name, place, wins, guess_points }) => ({
    name,
    place,
    scores: guessed ? [wins, guess_points] : [wins],
  }));
}

/** @param {Party["teams"]} teams */
export const teamRows = (teams) => rowsBy(teams, (team) => team.wins);

/** Those who have guess points. @param {Party} party */
export const bestGuessers = ({ standings }) =>
  rowsBy(
    standings.filter((each) => each.guess_points > 0),
    (each) => each.guess_points,
  );

/**
 * The highest score first. Those who are level share a place.
 * @template {{name: string}} T @param {T[]} all @param {(each: T) => number} score @returns {Row[]}
 */
const rowsBy = (all, score) =>
  all
    .toSorted((a, b) => score(b) - score(a))
    .map((each) => ({
      name: each.name,
      place: 1 + all.filter((other) => score(other) > score(each)).length,
      scores: [score(each)],
    }));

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
