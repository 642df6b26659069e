// Values that survive a reload of the tab. If storage is switched off, they are lost instead.

import { ownName } from "./house-path.js";
import { useState } from "./ui.js";

/** @param {string} key */
export function storedInTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(ownName(key)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function storeInTab(key, value) {
  try {
    sessionStorage.setItem(ownName(key), JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}

/**
 * The state of a text field, which survives a reload.
 * @param {string} key @param {string} [start] @returns {[string, (text: string) => void]}
 */
export function useDraft(key, start = "") {
  const [text, setText] = useState(() => storedInTab(key) ?? start);
  const change = (/** @type {string} */ typed) => {
    setText(typed);
    storeInTab(key, typed);
  };
  return [text, change];
}
