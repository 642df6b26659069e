// Asking the house for the problem to show, and for the try that it has kept.

import { post } from "../../lib/api.js";
import { me } from "../../lib/house.js";
import { useEffect, useRef, useState } from "../../lib/ui.js";

/**
 * @template T
 * @typedef {{data?: T, error?: Error & {code?: string}, reopen: () => Promise<boolean>,
 *   ask: (body: object) => Promise<void>}} Opened
 */

/**
 * Opens at once, and again for whoever signs in. Of several requests only the latest is shown.
 * @template T
 * @param {string} path @param {object} body
 * @param {(reply: T) => T | Promise<T>} [first] What to make of a reply that nobody pressed for.
 * @returns {Opened<T>}
 */
export function useOpened(path, body, first = (reply) => reply) {
  const [state, setState] = useState(
    /** @type {{data?: T, error?: Error & {code?: string}}} */ ({}),
  );
  const requests = useRef(0);

  /** @param {Promise<T>} reply */
  async function show(reply) {
    const own = ++requests.current;
    const data = await reply;
    if (own === requests.current) setState({ data });
  }
  /** Whether it worked. If not, the page shows why in place of the problem. */
  const reopen = () =>
    show(post(path, body).then(first)).then(
      () => true,
      (error) => {
        setState({ error });
        return false;
      },
    );
  useEffect(() => void reopen(), [me.use()?.number]);

  return { ...state, reopen, ask: (/** @type {object} */ other) => show(post(path, other)) };
}
