// This browser's places at parties. A guest has a token of their own for each, and no cookie, so
// that joining a party never signs anyone out of the house.

import { ownName } from "../lib/house-path.js";

const KEY = ownName("tidehall-parties");
const KEPT = 5;

/** @typedef {{code: string, name: string, retryKey: string, token?: string}} Place */

/** @type {Place[]} For a browser whose storage is switched off. */
let inMemory = [];

/** The latest comes first. @returns {Place[]} */
export function places() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null") ?? inMemory;
  } catch {
    return inMemory;
  }
}

/** @param {string} code */
export const placeAt = (code) => places().find((each) => each.code === code);

/** @param {Place} place */
export function remember(place) {
  inMemory = [place, ...places().filter((each) => each.code !== place.code)].slice(0, KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify(inMemory));
  } catch {
    // The place lasts until the page is closed.
  }
}

/** The name stays, to be offered at the next party. @param {string} code */
export const forgetToken = (code) =>
  remember({ code, name: placeAt(code)?.name ?? "", retryKey: newRetryKey() });

export const newRetryKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");
