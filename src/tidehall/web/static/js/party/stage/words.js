// A party in sentences, for the stage.

import { rulesInBrief } from "../../big-screen/words.js";
import { t } from "../../lib/i18n.js";

/** @param {number} streak */
export const streakInWords = (streak) =>
  streak > 1 ? t("{n} wins in a row", { n: streak }) : t("Champion");

/** The game that comes next. @param {Party} party */
export const nextGameOf = (party) => /** @type {GameKind} */ (party.options.game);

/** @param {Party} party */
export const formatInWords = ({ format }) =>
  format === "teams" ? t("Teams") : t("Winner stays on");

/** How the next game goes, in three steps. @param {Party} party */
export function howItGoes(party) {
  const game = nextGameOf(party);
  const turns =
    party.format === "teams"
      ? t("A team’s members take turns.")
      : t("The winner stays on for the next in line.");
  const last = game === "flut" ? turns : t("Not your turn? Guess on your phone for points.");
  return [...rulesInBrief(game), last];
}
