// Fetching from the API in a component.

import { get } from "./api.js";
import { me } from "./house.js";
import { language } from "./i18n.js";
import { useEffect, useState } from "./ui.js";

/**
 * Fetch a path: again on `reload`, when `version` or the account changes, and every `poll`
 * milliseconds while the tab is visible.
 * @param {string | null} path Nothing is fetched without one.
 * @param {{poll?: number, version?: unknown}} [again]
 * @returns {{data?: any, error?: Error & {code?: string}, reload: () => void}}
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
      .then((result) => current && setState((last) => withResult(last, { path, ...result })));
    return () => {
      current = false;
    };
  }, [path, reloads, version, language(), me.use()?.name]);
  useEffect(() => {
    if (!poll) return;
    const reloadIfVisible = () => document.hidden || reload();
    const timer = setInterval(reloadIfVisible, poll);
    document.addEventListener("visibilitychange", reloadIfVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", reloadIfVisible);
    };
  }, [poll]);
  return { ...(state.path === path && state), reload };
}

/**
 * What is on the page stays there while the house cannot be reached.
 * @template {{path: string | null, data?: any, error?: {code?: string}}} T
 * @param {T} last @param {T} next
 */
const withResult = (last, next) =>
  next.error?.code === "offline" && last.path === next.path && last.data ? last : next;
