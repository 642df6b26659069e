// The seconds in which SOLVE PUZZLE may be pressed.

import { announce } from "../lib/announce.js";
import { t, tn } from "../lib/i18n.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

const TICK_MS = 100;
const ANNOUNCED_SECONDS = [15, 4];

/** The seconds left to press SOLVE PUZZLE, counted from when the view came. */
export function useSecondsToSolve(/** @type {ConfluxView} */ view) {
  const [, setTicks] = useState(0);
  const since = view.paused ? 0 : (performance.now() - (view.arrived ?? 0)) / 1000;
  const left = view.arrived ? Math.max(0, (view.offer_seconds ?? 0) - since) : 0;
  useEffect(() => {
    if (!left) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [left > 0]);
  return left;
}

/** @param {number} left Whole seconds. @param {number} seq */
export function useCountdownAnnounced(left, seq) {
  const before = useRef({ left, seq });
  useEffect(() => {
    const was = before.current;
    before.current = { left, seq };
    if (was.seq !== seq || !was.left) return;
    if (!left) announce(t("The time to solve is over. Keep picking."));
    else if (ANNOUNCED_SECONDS.some((mark) => left <= mark && mark < was.left))
      announce(tn("{n} second left to solve.", "{n} seconds left to solve.", left));
  }, [left, seq]);
}
