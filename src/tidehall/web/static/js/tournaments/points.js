// A tournament's points and places in words.

import { number, tn } from "../lib/i18n.js";

export const FOR_A_LATE_JOINER = 0.5;

/**
 * Halves as in chess. Bigger tables also give thirds and fifths, so all their points are decimals.
 * @param {number} points @param {number} [seats] The tournament's, which one table may fall short of.
 */
export function pointsInWords(points, seats = 2) {
  if (seats > 2 || points % 1 !== 0.5) return number(points, { maximumFractionDigits: 2 });
  return points < 1 ? "½" : `${number(Math.floor(points))}½`;
}

/** @param {number} value @param {number} seats */
export function pointsWithUnit(value, seats) {
  const points = pointsInWords(value, seats);
  // "½" takes the singular, and any other fraction the plural.
  const count = points === "½" ? 1 : Number.isInteger(value) ? value : 2;
  return tn("{points} point", "{points} points", count, { points });
}

/** Until a game has a result, a bye or a late joiner's half would lead. @param {Tournament} tournament */
export const hasPlaces = ({ standings, winners }) =>
  winners.length > 0 || standings.some((each) => each.games);

/** @param {Tournament} tournament @param {number} place */
export const placeInWords = (tournament, place) => (hasPlaces(tournament) ? number(place) : "–");
