// What a turning point cost, in words. A proven result is named, and only a guess is a percentage.

import { number, t } from "../../lib/i18n.js";

export const percent = (/** @type {number} */ share) => number(share, { style: "percent" });

/** @param {TurningPoint} point */
const chancesOf = (point) => ({
  good: percent(point.chance_better),
  bad: percent(point.chance_played),
});

/** Without the better move. @param {TurningPoint} point @param {string} name */
export function whatItCost(point, name) {
  const values = { name, played: point.played, ...chancesOf(point) };
  if (!point.result_better)
    return t(
      "{name} filled {played}, and the chance of winning fell from {good} to {bad}.",
      values,
    );
  if (point.result_better === "draw")
    return t("{name} could have held the draw, and {played} loses.", values);
  return point.result_played === "draw"
    ? t("{name} had a forced win, and {played} only draws.", values)
    : t("{name} had a forced win, and {played} loses.", values);
}

/** It ends in the move, since the reason goes on with "This". @param {TurningPoint} point @param {string} name */
export const whatWasPlayed = ({ played, result_better }, name) =>
  result_better === "win"
    ? t("{name} had a forced win, but filled {played}.", { name, played })
    : t("{name} filled {played}.", { name, played });

/** Nothing where it is proven, since the reason then says it. @param {TurningPoint} point */
export function whatWasPossible(point) {
  const values = { better: point.better, ...chancesOf(point) };
  return point.result_better
    ? null
    : t("With {better}, the chance of winning would have been {good} instead of {bad}.", values);
}

/** For the list. @param {TurningPoint} point */
export function lossInBrief(point) {
  if (!point.result_better) return percent(point.chance_played - point.chance_better);
  return point.result_better === "win" ? t("missed win") : t("missed draw");
}
