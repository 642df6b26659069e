// How quickly a game is shown. Only someone who is alone with a bot may hurry it.

import { preferences } from "../lib/preferences.js";

export const QUICK_SECONDS = 1;
export const USUAL_SECONDS = 2;

/** @param {ConfluxView} view */
export const againstABot = (view) => view.local && view.players.some(({ bot }) => bot);

/** Whether a game against a bot waits for its move. @param {ConfluxView} view */
export const awaitsABot = (view) => view.local && view.due.some((seat) => view.players[seat].bot);

export const isQuick = () => preferences.get().missSeconds === QUICK_SECONDS;

/** How long a missed pair shows. @param {ConfluxView} view */
export function lookSeconds(view) {
  const chosen = preferences.get().missSeconds;
  return againstABot(view) ? chosen : Math.max(chosen, USUAL_SECONDS);
}
