// A party and its game come separately, and the board's animation lags both. This keeps them in step.

import { get } from "../lib/api.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

const RETRY_MS = 2000;
/** The party's event can come this much sooner than the game's for the same move. */
const LEAD_MS = 200;

/**
 * The party with the first view of its game. Until a new game has been fetched, both stay as they
 * were. There is no game if it was called off or has been erased, or if the party is over.
 * @param {Party} [party] @returns {{party?: Party, game?: View}}
 */
export function useGameOf(party) {
  const shown = party?.status !== "over" && party?.on_stage?.status !== "called_off";
  const id = shown ? party?.game_id : null;
  const [fetched, setFetched] = useState(/** @type {{id?: string, game?: View}} */ ({}));
  useEffect(() => {
    if (!id) return;
    let [current, timer] = [true, 0];
    const load = () =>
      get(`/games/${id}`).then(
        (game) => current && setFetched({ id, game }),
        (refusal) => {
          if (!current) return;
          if (refusal.code === "not_found") setFetched({ id });
          else timer = setTimeout(load, RETRY_MS);
        },
      );
    load();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [id]);
  const pair = useRef({});
  if (!id) pair.current = { party };
  else if (fetched.id === id) pair.current = { party, game: fetched.game };
  return pair.current;
}

/**
 * The party as it was when the board last stood still in a running game. Newer views would name
 * a team's next member during the last one's move, and the champion before the finale does.
 * @param {Party} party @param {boolean} busy Whether a move is being shown.
 */
export function useAsOnTheBoard(party, busy) {
  const [held, setHeld] = useState(party);
  useEffect(() => {
    if (busy || party.status !== "playing") return;
    const timer = setTimeout(() => setHeld(party), LEAD_MS);
    return () => clearTimeout(timer);
  }, [party, busy]);
  return held;
}
