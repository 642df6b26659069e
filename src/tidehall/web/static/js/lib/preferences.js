// Choices that are stored in this browser. Games and scores are stored by the server.

import { ownName } from "./house-path.js";
import { signal } from "./signal.js";

const KEY = ownName("tidehall");

const DEFAULTS = {
  theme: "auto",
  /** Empty to follow the browser. */
  language: "",
  /** @type {PhraseChoice} */
  puzzles: {},
  sound: true,
  /** Whether a phone at a party plays the sounds too, beside the stage. */
  phoneSound: false,
  /** The pace of CONFLUX: how long a missed pair shows. 1 is the quick pace. */
  missSeconds: 2,
  /** @type {string[]} The people who last played at this screen. */
  names: [],
  /** @type {Record<string, any>} The last set-up of each game. */
  setups: {},
  /** @type {Record<string, string>} The computer's level in each game. */
  levels: {},
  /** @type {string[]} The games whose lesson is no longer suggested. */
  known: [],
  /** @type {string[]} The strategy lessons that are ticked. */
  lessonsDone: [],
  /** Until a Flut! problem has been solved, each comes with the rules. */
  solvedAProblem: false,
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

/** @param {typeof DEFAULTS} chosen */
function apply(chosen) {
  preferences.set(chosen);
  document.documentElement.dataset.theme = chosen.theme;
}

// Otherwise an old tab would write its old choices back over those made in another.
addEventListener("storage", (event) => event.key === KEY && apply(saved()));

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPreferences(changes) {
  apply({ ...preferences.get(), ...changes });
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.get()));
  } catch {
    // Without storage, a choice lasts until the page is closed.
  }
}
