// Choices that are stored in this browser. Games and scores are stored by the server.

import { signal } from "./signal.js";

const KEY = "tidehall";

const DEFAULTS = {
  theme: "auto",
  /** Empty to follow the browser. */
  language: "",
  /** @type {PhraseChoice} */
  puzzles: {},
  sound: true,
  missSeconds: 2,
  /** @type {string[]} The people who last played at this screen. */
  names: [],
  /** @type {Record<string, any>} The last set-up of each game. */
  setups: {},
  /** @type {Record<string, string>} The computer's level in each game. */
  levels: {},
  /** @type {string[]} The games whose lesson is no longer suggested. */
  known: [],
};

/** @returns {typeof DEFAULTS} */
function saved() {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return DEFAULTS;
  }
}

export const preferences = signal(saved());

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPreferences(changes) {
  preferences.set({ ...preferences.get(), ...changes });
  document.documentElement.dataset.theme = preferences.get().theme;
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.get()));
  } catch {
    // Without storage, a choice lasts until the page is closed.
  }
}
