import { phrasesInWords } from "../conflux/phrases/words.js";
import { bordersName, directionName } from "../flut/names.js";
import { joinWithDots, t, tn } from "../lib/i18n.js";

/** What kind of game it is, on one line. @param {View} view */
export function optionsInWords(view) {
  if (view.game === "conflux")
    return joinWithDots(
      "CONFLUX",
      phrasesInWords(view),
      tn("{n} second to solve", "{n} seconds to solve", view.solve_seconds),
    );
  const game = view.pace === "daily" ? t("Daily Flut!") : "Flut!";
  const players = tn("{n} player", "{n} players", view.players.length);
  return joinWithDots(
    game,
    `${view.width}×${view.height}`,
    directionName(view),
    bordersName(view),
    players,
  );
}
