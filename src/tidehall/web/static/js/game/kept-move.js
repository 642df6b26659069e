// The move to which a replay has been stepped, kept so that a reload comes back to it.

import { currentPath } from "../lib/house-path.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";

const KEY = "replay move";

/** The move that was kept for this address, if any. @returns {number | undefined} */
export function keptMove() {
  const kept = storedInTab(KEY);
  return kept?.address === currentPath() ? kept.move : undefined;
}

/** @param {number} move */
export const keepMove = (move) => storeInTab(KEY, { address: currentPath(), move });

export const forgetMove = () => storeInTab(KEY, null);
