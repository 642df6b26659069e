// A party and its game come separately, and the board's animation lags both. This keeps them in step.

import { get } from "../lib/api.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

const RETRY_MS = 2000;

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
 * The latest view of the party that goes with a scene of its running game. Newer views would name
 * a team's next member during the last one's move, and the champion before the finale does.
 * @param {Party} party @param {Scene} [scene]
 */
export function useAsOnTheBoard(party, scene) {
  const kept = useRef([party]);
  if (party.status === "playing" && party !== kept.current.at(-1)) kept.current.push(party);
  const moves = scene ? movesShown(scene) : 0;
  const reached = kept.current.findLastIndex((each) => (each.on_stage?.seated_at ?? 0) <= moves);
  kept.current = kept.current.slice(Math.max(0, reached));
  return kept.current[0];
}

/**
 * How many moves have been shown to their end. While a move shows, a scene of CONFLUX has the view
 * after it, and one of Flut! the view before it.
 * @param {Scene} scene
 */
const movesShown = ({ view, hold }) => (view.game === "conflux" && hold ? view.seq - 1 : view.seq);
