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
      text: t(
        "Whoever gets the most full buckets wins. Each move fills a bucket by a third. Fill the marked one, a1.",
      ),
      move: fill("a1"),
      replies: [fill("b1")],
    },
    {
      text: t(
        "You may fill an empty bucket or one of your own, but never {name}’s. Fill a1 again.",
        OPPONENT,
      ),
      move: fill("a1"),
      replies: [fill("b2")],
    },
    {
      text: matchMedia("(pointer: coarse)").matches
        ? t(
            "A full bucket floods: its neighbours get a third and become yours. Tap a1 to look, and again to fill it.",
          )
        : t(
            "A full bucket floods: its neighbours get a third and become yours. Fill a1 once more.",
          ),
      move: fill("a1"),
      replies: [fill("b2")],
    },
    {
      text: t(
        "You took b1 from {name}! Now b1 and b2 are both nearly full. Whoever floods first gets both. Fill b1!",
        OPPONENT,
      ),
      move: fill("b1"),
      replies: [fill("a3")],
    },
    {
      text: t(
        "A chain reaction! Your flood filled b2, so that flooded too. Which of your buckets can flood next? Fill it.",
      ),
      move: fill("a2"),
      replies: [fill("c3")],
      unmarked: true,
    },
    {
      text: t(
        "Nobody can take a full bucket from you. You have four of the nine. Get one more, and {name} cannot catch up.",
        OPPONENT,
      ),
      move: fill("a3"),
      unmarked: true,
    },
  ],
  closingText: t(
    "You win! That is the whole game: get so many full buckets that nobody can catch up.",
  ),
});

const CARDS = `300 100 wild 300 800 800 500 600 half 700 900 100 take wild
  400 500 400 600 200 700 take 900 wild half 200`;

/** @param {boolean} forPuzzle Whether the learner has come from the day's puzzles. @returns {Lesson} */
const conflux = (forPuzzle) => ({
  setup: {
    phrase: t("Happy birthday to you"),
    // Squares 1 and 3 to 6 open. In every language they should show a gap inside a word, two words
    // that touch, and a word that goes on in the next row.
    layout: t("HA.PP..YB.|IR...T.H..|.D...A..Y.|T....OY...|..O.....U.").split("|"),
    cards: CARDS.split(/\s+/),
    take: 500,
    first: 0,
  },
  steps: [
    { text: t("Every square hides a prize. Find two alike. Pick square 1."), move: pick(1) },
    {
      text: t(
        "$300. Where is the other $300? Try square 6. Then watch what {name} finds.",
        OPPONENT,
      ),
      move: pick(6),
      replies: [pick(19), pick(5)],
    },
    {
      text: t(
        "No match for either of you. But you have seen $800 twice. Pick the one that you found.",
      ),
      move: pick(6),
      unmarked: true,
    },
    { text: t("And where did {name} find the other?", OPPONENT), move: pick(5), unmarked: true },
    {
      text: forPuzzle
        ? t(
            "A match shows letters of a hidden phrase. In the day’s puzzle only they matter, not the money. Try square 3.",
          )
        : t("A match! You win $800, see letters of a hidden phrase, and go again. Try square 3."),
      move: pick(3),
    },
    {
      text: t("A wild card matches any prize, and opens both of its squares. Where was the $300?"),
      move: pick(1),
      unmarked: true,
    },
    {
      text: forPuzzle
        ? t(
            "Read the letters like a book, and skip the gaps: they are not spaces. Any idea? Press SOLVE PUZZLE.",
          )
        : t(
            "Read the letters like a book. The gaps are not spaces! After a match you have ten seconds to press SOLVE PUZZLE.",
          ),
      move: { action: "solve" },
    },
    {
      text: t(
        "A gap can split a word, and two words can touch. A clue: you sing it once a year. Type all four words.",
      ),
      move: { action: "guess" },
    },
  ],
  closingText: forPuzzle
    ? t(
        "Now you see its words! You play the day’s puzzle alone, with no clock, and money does not count. Solve it in as few picks as you can.",
      )
    : t(
        "Now you see its words! Solving pays $1,000 and ends the game. The most money wins, and TAKE squares take it from your opponent.",
      ),
});

/** @type {Record<GameKind, (forPuzzle: boolean) => Lesson>} */
export const LESSONS = { flut, conflux };
