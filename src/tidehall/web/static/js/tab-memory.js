// What a tab keeps across a reload. Without storage, it is simply lost then.

import { useState } from "./ui.js";

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}

/** Half-typed text. @param {string} key @param {string} [start] @returns {[string, (text: string) => void]} */
export function useDraft(key, start = "") {
  const [text, setText] = useState(() => recall(key) ?? start);
  const change = (/** @type {string} */ typed) => {
    setText(typed);
    keep(key, typed);
  };
  return [text, change];
}
