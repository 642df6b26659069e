// A game in sentences, for those who wait for it.

import { categoryName } from "../conflux/phrases/words.js";
import { bordersName, directionName } from "../flut/names.js";
import { joinWithDots, languageName, t } from "../lib/i18n.js";

/** The phrases or the board of a game. @param {any} options As a request would give them. */
export function setupInWords(options) {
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

/** A game's rules in two sentences. @param {GameKind} game */
export const rulesInBrief = (game) =>
  game === "flut"
    ? [
        t("Fill a bucket by a third on each turn."),
        t("A full bucket floods its neighbours. Fill the most to win."),
      ]
    : [
        t("Match two squares to win money and uncover letters."),
        t("Solve the phrase for a bonus. The most money wins."),
      ];
