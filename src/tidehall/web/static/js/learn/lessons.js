// Each game's first lesson is a short game with fixed moves. The learner has seat 0.

import { t } from "../lib/i18n.js";
import { OPPONENT } from "./replaying.js";

/**
 * @typedef {object} Step
 * @property {string} text
 * @property {Move} move What the learner is to do. A guess may be any text that the server accepts.
 * @property {Move[]} [replies] The opponent's.
 * @property {boolean} [unmarked] Whether the place is shown only after a wrong try.
 *
 * @typedef {{setup: Record<string, any>, steps: Step[], closingText: string}} Lesson
 */

/** @param {string} bucket @returns {Move} */
const fill = (bucket) => ({ action: "fill", bucket });

/** @param {number} square @returns {Move} */
const pick = (square) => ({ action: "pick", square });

/** @returns {Lesson} */
const flut = () => ({
  setup: { width: 3, height: 3, direction: "normal", borders: true, pace: "live" },
  steps: [
    {
      text: t("Each turn you pour a third of a bucket. Choose the marked one, a1."),
      move: fill("a1"),
      replies: [fill("b1")],
    },
    {
      text: t(
        "You may pour into an empty bucket or your own, never into {name}’s. Top up a1.",
        OPPONENT,
      ),
      move: fill("a1"),
      replies: [fill("b2")],
    },
    {
      text: matchMedia("(pointer: coarse)").matches
        ? t(
            "One more third makes a1 full, and it floods its neighbours. Tap it once to look, and again to pour.",
          )
        : t("One more third makes a1 full, and a full bucket floods its neighbours. Try it."),
      move: fill("a1"),
      replies: [fill("b2")],
    },
    {
      text: t(
        "The flood took b1 from {name}. Now b1 and b2 both hold two thirds, so whoever floods first gets both. Fill b1!",
        OPPONENT,
      ),
      move: fill("b1"),
      replies: [fill("a3")],
    },
    {
      text: t(
        "A chain reaction! So beware of building next to an opponent’s two thirds. Which of your buckets can flood now?",
      ),
      move: fill("a2"),
      replies: [fill("c3")],
      unmarked: true,
    },
    {
      text: t(
        "Full buckets are yours for good. You have four of the nine: one more, and {name} cannot catch up.",
        OPPONENT,
      ),
      move: fill("a3"),
      unmarked: true,
    },
  ],
  closingText: t(
    "That is the whole game. Have more full buckets than anyone else can still reach.",
  ),
});

const CARDS = `300 100 wild 400 take 500 800 600 half 700 900 100 800 wild
  400 500 300 600 200 700 take 900 wild half 200`;

/** @returns {Lesson} */
const conflux = () => ({
  setup: { phrase: t("Practice makes perfect"), cards: CARDS.split(/\s+/), take: 500, first: 0 },
  steps: [
    { text: t("Every square hides a face, and most have a twin. Pick square 1."), move: pick(1) },
    {
      text: t(
        "$300. Now hope for its twin: try square 7. Then watch what {name} turns up.",
        OPPONENT,
      ),
      move: pick(7),
      replies: [pick(19), pick(13)],
    },
    {
      text: t("No match for either of you. But $800 has shown twice. Where was it first?"),
      move: pick(7),
      unmarked: true,
    },
    { text: t("And where did {name} find the other?", OPPONENT), move: pick(13), unmarked: true },
    {
      text: t("A match pays, opens a piece of the phrase, and lets you go on. Try square 3."),
      move: pick(3),
    },
    {
      text: t("A wild card matches anything, and opens the twin too. Do you remember the $300?"),
      move: pick(1),
      unmarked: true,
    },
    {
      text: t("After each match you have ten seconds to press SOLVE PUZZLE. Press it now."),
      move: { action: "solve" },
    },
    {
      text: t("A clue, just this once: “Practice makes …”. Type the whole saying."),
      move: { action: "guess" },
    },
  ],
  closingText: t(
    "Solving pays $1,000 and ends the game, but it is the most money that wins. Look out for TAKE squares, which pay you out of your opponent’s pocket.",
  ),
});

export const LESSONS = { flut, conflux };
