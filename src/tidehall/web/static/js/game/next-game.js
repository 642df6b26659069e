import { get } from "../lib/api.js";
import { subscribe } from "../lib/stream.js";
import { useEffect, useState } from "../lib/ui.js";

/**
 * The unfinished game that follows a finished one, kept up to date. It is null if there is none,
 * and undefined until that is known.
 * @param {View} view @returns {View | null | undefined}
 */
export function useNextGame({ successor }) {
  const [next, setNext] = useState(/** @type {View | undefined} */ (undefined));
  useEffect(() => {
    if (!successor) return;
    return subscribe(`game:${successor}`, {
      onEvent: (event) => setNext(event.view),
      poll: () => get(`/games/${successor}`).then(setNext),
    });
  }, [successor]);
  if (!successor) return null;
  if (next?.id !== successor) return undefined;
  return next.status === "waiting" || next.status === "running" ? next : null;
}
