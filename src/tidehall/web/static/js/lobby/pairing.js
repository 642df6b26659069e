// Play online. The server seats the visitor with someone who waits, or lets them wait.

import { chosenOptions } from "../conflux/starting.js";
import { goToGame } from "../game/starting.js";
import { get, post } from "../lib/api.js";
import { currentPath } from "../lib/house-path.js";
import { navigate } from "../lib/router.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";
import { useEffect } from "../lib/ui.js";

const KEY = "seeking";
const AGAIN_MS = 10_000;

/** @param {GameKind} game */
export async function seek(game) {
  // Pair only on built-in phrases, because the author of a pack knows its answers.
  const wanted = { game, ...(game === "conflux" && (await chosenOptions(false))) };
  storeInTab(KEY, { wanted, id: (await goToGame("/seek", wanted)).id });
}

/**
 * While this tab waits after Play online, ask again now and then. Someone who came while its
 * visitor was away has opened a game of their own, and the two would otherwise never meet.
 * @param {View} view
 */
export function useSeekingAgain({ id }) {
  useEffect(() => {
    const again = async () => {
      const seeking = storedInTab(KEY);
      if (seeking?.id !== id || document.hidden) return;
      // A tab that has just woken may not know yet that its wait is over.
      if ((await get(`/games/${id}`)).status !== "waiting") return;
      const found = await post("/seek?may_end=", seeking.wanted);
      const stillHere = currentPath() === `/games/${id}`;
      if (found.id !== id && stillHere) navigate(`/games/${found.id}`, { replace: true });
    };
    const timer = setInterval(() => again().catch(() => {}), AGAIN_MS);
    return () => clearInterval(timer);
  }, [id]);
}

/** Call this before leaving a game, or asking again could open another. */
export const stopSeeking = () => storeInTab(KEY, null);
