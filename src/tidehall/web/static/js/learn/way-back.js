// The game or the puzzle from which a learner came to the lessons.

import { t } from "../lib/i18n.js";
import { cameFrom } from "../lib/router.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";
import { useMemo } from "../lib/ui.js";

const ORIGIN = "page before the lessons";

/** @typedef {{path: string, label: string, isGame?: boolean}} WayBack */

/** It outlasts a reload, and going from one lesson to the next. @returns {WayBack | undefined} */
export function useWayBack() {
  const path = useMemo(() => {
    const before = cameFrom.get();
    if (!before || before.startsWith("/learn/")) return String(storedInTab(ORIGIN));
    storeInTab(ORIGIN, before);
    return before;
  }, []);
  if (/^\/games\/[^/]+$/.test(path)) return { path, label: t("Back to your game"), isGame: true };
  if (path === "/today") return { path, label: t("Back to today’s puzzles") };
  if (path === "/practice") return { path, label: t("Back to practice") };
  if (path.startsWith("/today/")) return { path, label: t("Back to the puzzle") };
}
