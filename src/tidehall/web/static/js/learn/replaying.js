// A lesson's moves on the board. The server replays them, so the browser needs no rules.

import { OPPONENTS } from "../game/opponents.js";
import { post } from "../lib/api.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useEffect, useState } from "../lib/ui.js";

const REPLY_PAUSE_MS = 900;
// Every move gets the same time, so that the time to solve never runs out for the learner.
const MOVE_TIME = "2000-01-01T00:00:00Z";

export const OPPONENT_LEVEL = "beginner";

/** For the lessons' sentences. */
export const OPPONENT = { name: OPPONENTS[OPPONENT_LEVEL] };

function learnersName() {
  const own = house.public && me.get()?.name;
  return own && own.toLowerCase() !== OPPONENT.name.toLowerCase() ? own : t("Newcomer");
}

/**
 * What the learner, in seat 0, sees at the start and after each move.
 * @param {GameKind} game @param {object} setup @param {(Move & {seat: number})[]} moves
 * @returns {Promise<View[]>}
 */
export async function replayed(game, setup, moves) {
  const { views } = await post("/replays?seat=0", {
    format: 1,
    game,
    players: [learnersName(), OPPONENT.name],
    ...setup,
    moves: moves.map((move) => ({ ...move, at: MOVE_TIME })),
  });
  // A record does not say who is a bot.
  for (const { players } of views) players[1].bot = OPPONENT_LEVEL;
  return views;
}

/**
 * Shows the moves that follow the learner's, each after a pause.
 * @param {{busy: boolean}} playback @param {(view: View) => void} show
 */
export function useReplies(playback, show) {
  const [replies, setReplies] = useState(/** @type {View[]} */ ([]));
  useEffect(() => {
    if (!replies.length || playback.busy) return;
    const timer = setTimeout(() => {
      show(replies[0]);
      setReplies(replies.slice(1));
    }, REPLY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [replies, playback.busy]);
  return { pending: replies.length > 0, queue: setReplies };
}
