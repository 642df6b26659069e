// Hooks for talking to the house from a component.

import { get } from "./api.js";
import { toast } from "./parts/toast.js";
import { useEffect, useRef, useState } from "./ui.js";

/**
 * Fetch a path, and again when it changes or on `reload`.
 * @param {string} path
 * @returns {{data?: any, error?: Error, reload: () => void}}
 */
export function useFetched(path) {
  const [state, setState] = useState({ path });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    get(path)
      .then((data) => ({ data }))
      .catch((error) => ({ error }))
      .then((result) => wanted && setState({ path, ...result }));
    return () => {
      wanted = false;
    };
  }, [path, round]);
  return { ...(state.path === path && state), reload: () => setRound((last) => last + 1) };
}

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
