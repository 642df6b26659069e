// The terms of a game online in words: its clock, and whether it is rated.

import { house } from "./house.js";
import { t, tn } from "./i18n.js";

/** The clocks that have a name, by their seconds for a move. @returns {Record<number, string>} */
export const clockNames = () => ({ 20: t("Quick"), 120: t("Standard"), 600: t("Relaxed") });

/** No line breaks between the number and its unit. @param {number} seconds */
export function duration(seconds) {
  const words =
    seconds % 60 ? tn("{n} s", "{n} s", seconds) : tn("{n} min", "{n} min", seconds / 60);
  return words.replace(" ", "\u00a0");
}

/** @typedef {{pace?: string, move_seconds?: number | null, rated: boolean}} Terms */

/** A game that release 0.1.0 opened gets the house's clock when it starts. @param {Terms} terms */
export const paceInWords = ({ pace, move_seconds }) =>
  pace === "daily"
    ? t("One move a day")
    : t("{time} a move", { time: duration(move_seconds ?? house.move_seconds) });

/** @param {Terms} terms */
export const ratedInWords = ({ rated }) => (rated ? t("Rated") : t("Casual"));
