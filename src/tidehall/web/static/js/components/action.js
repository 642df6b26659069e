import { useRef } from "../lib/ui.js";
import { toast } from "./toast.js";

/**
 * Runs one action at a time, so that a double click does a thing once, and shows its failure.
 * @param {(message: string) => void} [onFailure]
 */
export function useAction(onFailure = toast) {
  const running = useRef(false);
  /** @param {() => Promise<unknown>} action */
  return async (action) => {
    if (running.current) return;
    running.current = true;
    try {
      await action();
    } catch (error) {
      onFailure(/** @type {Error} */ (error).message);
    } finally {
      running.current = false;
    }
  };
}
