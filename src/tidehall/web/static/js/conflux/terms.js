// What sets one game of CONFLUX apart from the usual one, in words.

import { tn } from "../lib/i18n.js";

export const SOLVE_SECONDS = 10;

/** Nothing for the usual time. @param {number} seconds */
export const solveTimeInWords = (seconds) =>
  seconds === SOLVE_SECONDS ? "" : tn("{n} second to solve", "{n} seconds to solve", seconds);
