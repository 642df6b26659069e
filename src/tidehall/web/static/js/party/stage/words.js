// A party in sentences, for the stage.

import { categoryName } from "../../conflux/phrases/words.js";
import { bordersName, directionName } from "../../flut/names.js";
import { joinWithDots, languageName, t } from "../../lib/i18n.js";

/** @param {number} streak */
export const streakInWords = (streak) =>
  streak > 1 ? t("{n} wins in a row", { n: streak }) : t("Champion");

/** The game that comes next. @param {Party} party */
export const nextGameOf = (party) => /** @type {GameKind} */ (party.options.game);

/** @param {Party} party */
export const formatInWords = ({ format }) =>
  format === "teams" ? t("Teams") : t("Winner stays on");

/** The phrases or the board of the next game. @param {Party} party */
export function setupInWords(party) {
  const options = /** @type {any} */ (party.options);
  if (options.game === "flut") {
    const size = `${options.width}×${options.height}`;
    return joinWithDots(size, directionName(options), bordersName(options));
  }
  const { pack, pack_name, language } = options;
  const categories = /** @type {string[]} */ (options.categories);
  const chosen = categories.map((name) => categoryName(name, pack)).join(", ");
  const source = pack
    ? t("Phrases: {choice}", { choice: pack_name })
    : t("Phrases in {language}", { language: languageName(language) });
  return chosen ? `${source} (${chosen})` : source;
}

/** How the next game goes, in three steps. @param {Party} party */
export function howItGoes(party) {
  const teams = party.format === "teams";
  if (nextGameOf(party) === "flut")
    return [
      t("Fill a bucket by a third on each turn."),
      t("A full bucket floods its neighbours. Fill the most to win."),
      teams ? t("A team’s members take turns.") : t("The winner stays on for the next in line."),
    ];
  return [
    t("Match two squares to win money and uncover letters."),
    t("Solve the phrase for a bonus. The most money wins."),
    t("Not your turn? Guess on your phone for points."),
  ];
}
