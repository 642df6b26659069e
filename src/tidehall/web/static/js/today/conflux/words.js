// The day's CONFLUX in sentences, for the page and for screen readers.

import { categoryName } from "../../conflux/phrases/words.js";
import { coveredInWords, lettersSoFar, showsALetter, squareInWords } from "../../conflux/words.js";
import { joinWithDots, language, languageName, t, tn } from "../../lib/i18n.js";

/** @typedef {Api["DailyConflux"] & {over: boolean}} Board */

const FEW_PICKS = 40;
const FEW_GUESSES = 5;
const LISTED_GUESSES = 5;

/** The category, and the phrase's language if the page is in another. @param {Board} board */
export function clue(board) {
  const category = categoryName(board.category, false) ?? board.category;
  return board.language === language() ? category : `${category} (${languageName(board.language)})`;
}

/** @param {Board} board */
export const score = (board) => t("Your score is {score}.", { score: board.score });

/** @param {Board} board */
export const wrong = (board) =>
  t("“{guess}” is not it.", { guess: board.wrong_guesses.at(-1) ?? "" });

/** The latest wrong guesses. @param {Board} board */
export const tried = (board) =>
  t("Tried already: {guesses}", {
    guesses: joinWithDots(...board.wrong_guesses.slice(-LISTED_GUESSES)),
  });

/** A touch screen has no key to name. @param {Board} board */
export function howToGuess(board) {
  if (!board.pairs_left) return t("The board is clear. What does it say?");
  if (!showsALetter(board)) return t("Pick a square");
  if (document.activeElement?.closest(".move-box")) return t("To guess, type S and Enter.");
  return matchMedia("(pointer: coarse)").matches
    ? t("You may guess now, or keep picking.")
    : t("To guess, press S.");
}

/** Nothing until a limit is near. @param {Board} board */
export function nearLimit({ picks_left: picks, guesses_left: guesses, pairs_left }) {
  if (guesses <= FEW_GUESSES)
    return tn("{n} more wrong guess ends the try.", "{n} more wrong guesses end the try.", guesses);
  return pairs_left && picks <= FEW_PICKS
    ? tn("{n} pick is left.", "{n} picks are left.", picks)
    : "";
}

/** @param {Board} board */
export const verdict = (board) => (board.state === "solved" ? t("Solved!") : t("Not solved"));

/** How the score came about, or why there is none. @param {Board} board */
export function outcome(board) {
  if (board.state !== "solved")
    return board.guesses_left ? t("You have run out of picks.") : t("You have run out of guesses.");
  const { picks, wrong_guesses: guesses } = board;
  if (!guesses.length) return t("{picks} picks and no wrong guess.", { picks });
  return tn(
    "{picks} picks, plus {cost} for {n} wrong guess.",
    "{picks} picks, plus {cost} for {n} wrong guesses.",
    guesses.length,
    { picks, cost: board.score - picks },
  );
}

/** @param {Board} board */
export const ending = (board) =>
  [
    ...(board.state === "solved" ? [verdict(board), score(board)] : []),
    outcome(board),
    t("The phrase: {phrase}.", { phrase: board.phrase }),
  ].join(" ");

/** Everything that a sighted player can see, and no more. @param {Board} board */
export const wholeBoard = (board) =>
  [
    ...(board.last === "pick" ? board.faces.map(squareInWords) : []),
    score(board),
    `${t("Clue")}: ${clue(board)}.`,
    board.cleared.length ? lettersSoFar(board) : "",
    coveredInWords(board),
    board.may_guess ? howToGuess(board) : "",
    nearLimit(board),
  ]
    .filter(Boolean)
    .join(" ");
