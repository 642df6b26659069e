// The terms of a game online in words: its clock, and whether it is rated.

import { joinWithDots, t, tn } from "./i18n.js";

/** The clocks that have a name, by their seconds for a move. @returns {Record<number, string>} */
export const clockNames = () => ({ 20: t("Quick"), 120: t("Standard"), 600: t("Relaxed") });

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds % 60 ? tn("{n} s", "{n} s", seconds) : tn("{n} min", "{n} min", seconds / 60);

/** "Quick, 20 s a move", or only the time if it has no name. @param {number} seconds */
export function clockInWords(seconds) {
  const values = { clock: clockNames()[seconds], time: duration(seconds) };
  return values.clock ? t("{clock}, {time} a move", values) : t("{time} a move", values);
}

/** @typedef {{table: number | null, move_seconds: number | null, rated: boolean}} Terms */

/** @param {Terms} terms */
export const paceInWords = ({ table, move_seconds }) =>
  table || !move_seconds ? t("One move a day") : clockInWords(move_seconds);

/** @param {Terms} terms */
export const ratedInWords = ({ rated }) => (rated ? t("Rated") : t("Casual"));

/** @param {Terms} terms */
export const termsInWords = (terms) => joinWithDots(paceInWords(terms), ratedInWords(terms));
