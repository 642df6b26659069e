// The browser's Back leaves a detour, as the page's own Back does.

import { addHistoryEntry } from "../../lib/router.js";
import { useLayoutEffect } from "../../lib/ui.js";

/** @returns {number} */
const depthInHistory = () => history.state?.detours ?? 0;

/**
 * Keeps an entry in the history for each detour that is open.
 * @param {number} depth How many are, one within the other.
 * @param {(depth: number) => void} backTo Closes all but so many.
 */
export function useGoingBack(depth, backTo) {
  useLayoutEffect(() => {
    const kept = depthInHistory();
    if (kept > depth) history.go(depth - kept);
    for (let detours = kept + 1; detours <= depth; detours++) addHistoryEntry({ detours });
  }, [depth]);
  useLayoutEffect(() => {
    const follow = () => depthInHistory() < depth && backTo(depthInHistory());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  });
}
