// A game in a few words, for lists and invitations.

import { phrasesInWords } from "../conflux/phrases/words.js";
import { solveTimeInWords } from "../conflux/terms.js";
import { boardName, tableName } from "../flut/names.js";
import { GAME_NAMES } from "../game/heading.js";
import { ownSeats } from "../game/players.js";
import { formatList, joinWithDots, t, tn } from "../lib/i18n.js";
import { awaitedNames, challengerName, hasOpenSeat } from "./seats.js";

/** The id of the tournament that a game belongs to, if any. @param {View} view */
export const tournamentOf = ({ event }) => event?.match(/^tournament:(.+)/)?.[1];

/** @param {View} view */
export const isDaily = (view) => view.game === "flut" && view.pace === "daily";

/** What a list calls a game, beside its players. @param {View} view */
export function nameInAList(view) {
  if (view.table) return tableName(view.table);
  return tournamentOf(view) ? t("Tournament") : GAME_NAMES[view.game];
}

/** The game on one line, with whatever differs from the default. @param {View} view */
export function optionsInWords(view) {
  if (view.game === "conflux")
    return joinWithDots("CONFLUX", phrasesInWords(view), solveTimeInWords(view.solve_seconds));
  const seats = view.players.length;
  return joinWithDots(
    view.pace === "daily" ? t("Daily Flut!") : "Flut!",
    boardName(view),
    seats > 2 ? tn("{n} player", "{n} players", seats) : "",
  );
}

/** Whom a game that has not started waits for. @param {View} view */
export function waitInWords(view) {
  if (view.by_name) return t("A rematch is on offer");
  if (view.invited) return t("{name} challenges you", { name: challengerName(view) });
  if (!hasOpenSeat(view)) {
    const values = { name: challengerName(view), names: formatList(awaitedNames(view)) };
    return ownSeats(view).length
      ? t("Waiting for {names}", values)
      : t("{name} has challenged {names}", values);
  }
  const open = view.players.filter((player) => player.name === null).length;
  return tn("Waiting for {n} more player", "Waiting for {n} more players", open);
}
