// Getting a try to the house over a bad connection. Sending the same moves twice does no harm.

import { useEffect, useRef, useState } from "../../lib/ui.js";

const RETRY_MS = 1500;

export function useSending() {
  const [state, setState] = useState(/** @type {"idle" | "sending" | "offline"} */ ("idle"));
  // The request whose reply is wanted. State would be stale for a quick second press.
  const wanted = useRef(/** @type {object | null} */ (null));
  const drop = () => {
    wanted.current = null;
    setState("idle");
  };
  useEffect(() => drop, []);

  /**
   * Repeats a request until the house answers. Gives nothing if another is under way, or after `drop`.
   * @template T
   * @param {() => Promise<T>} request @returns {Promise<T | undefined>}
   */
  async function send(request) {
    if (wanted.current) return;
    wanted.current = request;
    setState("sending");
    try {
      while (wanted.current === request) {
        try {
          const reply = await request();
          return wanted.current === request ? reply : undefined;
        } catch (error) {
          if (wanted.current !== request) return;
          if (/** @type {{code?: string}} */ (error).code !== "offline") throw error;
          setState("offline");
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    } finally {
      if (wanted.current === request) drop();
    }
  }

  return { send, drop, waiting: state !== "idle", offline: state === "offline" };
}
