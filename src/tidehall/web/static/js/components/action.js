import { t } from "../lib/i18n.js";
import { useRef } from "../lib/ui.js";
import { toast, withdrawToast } from "./toast.js";

/**
 * Runs one action at a time, and shows its failure. A press that comes meanwhile is told to wait.
 * @param {(message: string) => void} [onFailure]
 */
export function useAction(onFailure = toast) {
  const running = useRef(false);
  /** @param {() => Promise<unknown>} action */
  return async (action) => {
    const wait = t("One moment: the server has not answered yet.");
    if (running.current) return toast(wait);
    running.current = true;
    try {
      await action();
    } catch (error) {
      onFailure(/** @type {Error} */ (error).message);
    } finally {
      running.current = false;
      withdrawToast(wait);
    }
  };
}
