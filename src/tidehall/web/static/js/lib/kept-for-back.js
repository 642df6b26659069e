import { useState } from "./ui.js";

/**
 * State that is there again when Back returns to the page, but not when a link leads to it anew.
 * @template T
 * @param {string} key @param {T} initial @returns {[T, (value: T) => void]}
 */
export function useKeptForBack(key, initial) {
  const [value, setValue] = useState(/** @type {T} */ (history.state?.[key] ?? initial));
  /** @param {T} next */
  const keep = (next) => {
    history.replaceState({ ...history.state, [key]: next }, "");
    setValue(next);
  };
  return [value, keep];
}
