import { now } from "./house.js";
import { useEffect, useState } from "./ui.js";

const TICK_MS = 250;

/** The whole seconds until a time by the server's clock, or null without one. @param {string | null} at */
export function useSecondsUntil(at) {
  const left = () => (at ? Math.max(0, Math.ceil((Date.parse(at) - now()) / 1000)) : null);
  const [, redraw] = useState(left);
  useEffect(() => {
    if (!at) return;
    const timer = setInterval(() => redraw(left()), TICK_MS);
    return () => clearInterval(timer);
  }, [at]);
  return left();
}
