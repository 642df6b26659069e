import { useEffect, useRef } from "../lib/ui.js";

/**
 * Calls back with -1 or 1 for the arrow keys, unless they are meant for the board or a field.
 * @param {(step: number) => void} onStep
 */
export function useArrowKeys(onStep) {
  const latest = useRef(onStep);
  latest.current = onStep;
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const handledElsewhere = /** @type {Element} */ (event.target).closest(
        "[role=grid], input, select, dialog",
      );
      if (step && !handledElsewhere && !event.altKey) latest.current(step);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
