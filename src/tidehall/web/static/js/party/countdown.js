import { now } from "../lib/house.js";
import { useEffect, useState } from "../lib/ui.js";

const TICK_MS = 250;

/** The whole seconds until the next game starts by itself, or null if it will not. @param {Party} party */
export function useSecondsToNextGame({ next_at }) {
  const left = () =>
    next_at ? Math.max(0, Math.ceil((Date.parse(next_at) - now()) / 1000)) : null;
  const [, redraw] = useState(left);
  useEffect(() => {
    if (!next_at) return;
    const timer = setInterval(() => redraw(left()), TICK_MS);
    return () => clearInterval(timer);
  }, [next_at]);
  return left();
}
