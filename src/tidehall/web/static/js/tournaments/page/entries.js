// A tournament's rounds, sorted by player.

import { isUnfinished } from "../progress.js";

/** @import { Entries, Game, Standing } from "./types.d.ts" */

/** @param {Tournament} tournament */
export const allGames = ({ rounds }) => rounds.flatMap((round) => round.games);

/** @param {Tournament} tournament @returns {Map<number, Standing>} */
export const byNumber = ({ standings }) => new Map(standings.map((each) => [each.number, each]));

/** @param {Tournament} tournament @returns {Entries} */
export function entriesByPlayer({ standings, rounds }) {
  /** @type {Entries} */
  const entries = new Map(
    standings.map((each) => [each.number, each.joined_late ? [{ kind: "late", round: 1 }] : []]),
  );
  for (const { round, games, bye_numbers, resting_numbers } of rounds) {
    for (const game of games) {
      for (const [seat, number] of game.numbers.entries()) {
        entries.get(number)?.push({ kind: "game", round, game, seat });
      }
    }
    for (const number of bye_numbers) entries.get(number)?.push({ kind: "bye", round });
    for (const number of resting_numbers) entries.get(number)?.push({ kind: "rest", round });
  }
  return entries;
}

/** What a seat scored against each of the others. Empty without a result. @param {Game} game @param {number} seat */
export const scoresAgainst = ({ places, numbers }, seat) =>
  (places ?? []).flatMap((place, other, all) =>
    other === seat ? [] : { number: numbers[other], score: (Math.sign(place - all[seat]) + 1) / 2 },
  );

/** The games of a live season whose time ran out, and that the director has not decided. @param {Tournament} tournament */
export const undecidedGames = ({ occasion, pace, called_off, rounds }) =>
  occasion === "season" && pace === "live" && !called_off
    ? rounds.flatMap(({ round, games }) =>
        games.filter((game) => game.state === "unplayed").map((game) => ({ round, game })),
      )
    : [];

/**
 * Those still in the tournament who did not come to their last game, nor yet to the next.
 * @param {Tournament} tournament @param {Entries} entries
 */
export function noShows({ status, standings }, entries) {
  if (status !== "running") return [];
  return standings.filter(({ number, state }) => {
    const last = entries
      .get(number)
      ?.filter((entry) => entry.kind === "game")
      .findLast(({ game, seat }) => !(isUnfinished(game) && game.missing.includes(seat)));
    // The director may have entered the result of a game that was played elsewhere.
    return (
      state === "playing" &&
      last?.game.state !== "entered" &&
      last?.game.missing.includes(last.seat)
    );
  });
}
