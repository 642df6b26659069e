// Scores in words, for the stage and the phones.

import { joinWithDots, t, tn } from "../lib/i18n.js";
import { anyGuessPoints } from "./standings.js";

/** @param {number} wins */
export const winsInWords = (wins) => tn("{n} win", "{n} wins", wins);

/** What is 0 is left out. @param {{wins: number, guess_points: number}} score */
export const scoreInWords = ({ wins, guess_points }) =>
  joinWithDots(
    ...(wins ? [winsInWords(wins)] : []),
    ...(guess_points ? [tn("{n} guess point", "{n} guess points", guess_points)] : []),
  );

/** The headings of the scores in `standingRows`. @param {Party} party */
export const standingColumns = (party) =>
  anyGuessPoints(party) ? [t("Wins"), t("Guess points")] : [t("Wins")];
