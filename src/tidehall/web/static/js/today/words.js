// How a visitor stands with one of the day's puzzles, in a few words.

import { number, t } from "../lib/i18n.js";
import { isFinished } from "./day.js";

/** The result of a finished puzzle. @param {Api["Today"]} day @param {GameKind} game */
export function resultInWords(day, game) {
  if (day[game].state === "failed") return t("Not solved");
  return game === "flut" ? t("Solved") : t("Score {n}", { n: number(day.conflux.score ?? 0) });
}

/** @param {Api["Today"]} day @param {GameKind} game */
export function stateInWords(day, game) {
  if (isFinished(day[game])) return resultInWords(day, game);
  if (game === "flut" && !day.flut.available) return t("Cannot run here");
  return day[game].moved ? t("Resume") : t("Play now");
}

/** @param {GameKind} game */
export const pitch = (game) =>
  game === "flut"
    ? t("Find the way to win. Your first try counts.")
    : t("Find the phrase in as few picks as you can.");
