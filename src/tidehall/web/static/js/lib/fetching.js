// Fetching from the API in a component.

import { get } from "./api.js";
import { language } from "./i18n.js";
import { useEffect, useState } from "./ui.js";

/**
 * Fetch a path: again on `reload`, when `version` changes, and every `poll` milliseconds.
 * @param {string | null} path Nothing is fetched without one.
 * @param {{poll?: number, version?: unknown}} [again]
 * @returns {{data?: any, error?: Error, reload: () => void}}
 */
export function useFetched(path, { poll, version } = {}) {
  const [state, setState] = useState({ path });
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((last) => last + 1);
  useEffect(() => {
    if (!path) return;
    let current = true;
    get(path)
      .then((data) => ({ data }))
      .catch((error) => ({ error }))
      .then((result) => current && setState({ path, ...result }));
    return () => {
      current = false;
    };
  }, [path, reloads, version, language()]);
  useEffect(() => {
    if (!poll) return;
    const timer = setInterval(() => document.hidden || reload(), poll);
    return () => clearInterval(timer);
  }, [poll]);
  return { ...(state.path === path && state), reload };
}
