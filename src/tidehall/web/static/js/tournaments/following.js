// Following a tournament. Its topic says only that it has changed, so each change is fetched.

import { get } from "../lib/api.js";
import { me } from "../lib/house.js";
import { subscribe } from "../lib/stream.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

// A round's games end close together, and a whole room asks after each.
const REST_MS = 500;
const RETRY_MS = 3000;

/** @typedef {{tournament?: Tournament, error?: Error & {code?: string}}} Known */

/**
 * Hand the reply to any action to `show`, so that the page need not wait for the stream.
 * @param {string} id @param {{brief?: boolean}} [options] A brief view has only the latest round.
 * @returns {Known & {connected: boolean, show: (tournament: Tournament) => void}}
 */
export function useTournament(id, { brief = false } = {}) {
  const [known, setKnown] = useState(/** @type {Known & {of?: string}} */ ({}));
  const [connected, setConnected] = useState(true);
  const revision = useRef(0);
  const key = `${id.toLowerCase()} ${me.use()?.name}`;

  /** A reply can overtake a later one. @param {Tournament} tournament */
  function show(tournament) {
    if (tournament.revision < revision.current) return;
    revision.current = tournament.revision;
    setKnown({ of: id, tournament });
  }

  useEffect(() => {
    let [following, fetching, announced] = [true, false, 0];
    revision.current = 0;

    async function fetchOnce() {
      const tournament = await get(`/tournaments/${id}${brief ? "?brief=true" : ""}`);
      if (following) show(tournament);
    }

    async function catchUp() {
      if (fetching) return;
      fetching = true;
      for (let behind = true; behind && following;) {
        const error = await fetchOnce().catch((refusal) => refusal);
        // What is on the page stays there while the house cannot be reached.
        if (error && following)
          setKnown((last) => (last.of === id && last.tournament ? last : { of: id, error }));
        await new Promise((resolve) => setTimeout(resolve, error ? RETRY_MS : REST_MS));
        behind = error ? error.code !== "not_found" : revision.current < announced;
      }
      fetching = false;
    }

    catchUp();
    const unsubscribe = subscribe(`tournament:${id.toLowerCase()}`, {
      onEvent(event) {
        announced = event.revision;
        if (announced > revision.current) catchUp();
      },
      poll: fetchOnce,
      onConnection: setConnected,
    });
    return () => {
      following = false;
      unsubscribe();
    };
  }, [key]);

  return { ...(known.of === id && known), connected, show };
}
