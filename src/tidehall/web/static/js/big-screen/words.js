// A game in sentences, for those who wait for it.

import { choiceInWords } from "../conflux/phrases/words.js";
import { boardName } from "../flut/names.js";
import { t } from "../lib/i18n.js";

/** The board, or phrases other than the default. @param {any} options As a request would give them. */
export const setupInWords = (options) =>
  options.game === "flut" ? boardName(options) : choiceInWords(options);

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
