import { playSound } from "../lib/sounds.js";
import { useEffect } from "../lib/ui.js";

const FROM_SECONDS = 3;

/** Ticks off a countdown's last seconds. @param {number | null} seconds Whole ones. */
export function useTicks(seconds) {
  useEffect(() => {
    if (seconds && seconds <= FROM_SECONDS) playSound("flip");
  }, [seconds]);
}
