// What the coach says in the strategy lessons. tests/bots/flut/test_lessons.py checks each claim
// about a position, and docs/strategy.md has the figures behind the closing words.

import { t, tn } from "../lib/i18n.js";
import { OPPONENT } from "./replaying.js";

/**
 * @typedef {object} Words
 * @property {string[]} tasks One for each position.
 * @property {string} tip For another try.
 * @property {string[]} praise One for each position.
 * @property {string} closing
 *
 * @typedef {{name: string, right: string, mistake: string, bucket: string}} Values `right` lists
 *   the winning buckets, and `bucket` is the one that the learner filled.
 */

/** @param {Values} values @returns {Words} */
const take = (values) => ({
  tasks: [
    t(
      "The best floods take buckets from the other player. Fill {right}, before {name} can flood you.",
      values,
    ),
    t("What if your flood takes nothing? Make that mistake on purpose: fill {mistake}.", values),
    t("On your own now. Two of your buckets can flood, but only one of them wins."),
    t("A larger board, and many floods to choose from. Which one wins?"),
  ],
  tip: t("Try again. Which of your floods would reach a bucket of {name}’s?", values),
  praise: [
    t("Right! With {bucket} you took from {name} before {name} could take from you.", values),
    t("Right! {bucket} takes something, and {mistake} does not.", values),
    t("Right! Of your two floods, only {bucket} takes from {name}.", values),
    t("Well spotted! Of six floods, only {bucket} takes anything.", values),
  ],
  closing: t(
    "So flood when it takes something. In test games, that habit alone won nine times in ten.",
  ),
});

/** @param {Values} values @returns {Words} */
const ahead = (values) => ({
  tasks: [
    t(
      "Your bucket touches {name}’s, and each holds a third. It is a race: whoever has two thirds first can flood first. Fill {right}.",
      values,
    ),
    t("And if you ignore such a race? Make the mistake on purpose: fill {mistake}.", values),
    t("On your own now. Where is there a race that you can lead?"),
    t("One more. You could flood at once, but is there something better?"),
  ],
  tip: t("Try again. Where does your bucket touch {name}’s, with one third in each?", values),
  praise: [
    t("Right! {bucket} had two thirds first, so it flooded first and won the race.", values),
    t("Right! {bucket} led its race, and its flood took from {name}.", values),
    t("Right! You found the race at {bucket}, and won it.", values),
    t("Well spotted! The race at {bucket} mattered more than a flood that takes nothing.", values),
  ],
  closing: t(
    "Nothing to take? Then get ahead in a race. In test games, adding that habit won more than eight times in ten.",
  ),
});

/** @param {Values} values @returns {Words} */
const apart = (values) => ({
  tasks: [
    t(
      "If you start next to a bucket that {name} is filling, you are behind in the race. Fill one of the marked ones instead: {right}.",
      values,
    ),
    t(
      "The middle looks good, but see who is next to it. Make the mistake on purpose: fill {mistake}.",
      values,
    ),
    t("On your own now. Even a bucket with one third is a danger. Only one empty bucket is safe."),
    t("One more. Your floods would take nothing yet, so find a safe move while you wait."),
  ],
  tip: t("Try again. Find an empty bucket away from those that {name} is filling.", values),
  praise: [
    t(
      "Right! {bucket} touches no bucket that {name} is filling, so you are not behind in a race.",
      values,
    ),
    t("Right! Unlike the middle, {bucket} does not touch {name}’s bucket.", values),
    t("Right! Every other empty bucket touches one that {name} is filling.", values),
    t("Well spotted! {bucket} starts no race, and your floods can wait.", values),
  ],
  closing: t(
    "Take if you can. If not, get there first, or keep your distance. It does not always work, so look before you fill!",
  ),
});

export const WORDS = { take, ahead, apart };

/**
 * Why a move was wrong, from the moves that were played out after it.
 * @param {string} bucket @param {Played} last The opponent's.
 */
export function punishmentInWords(bucket, last) {
  const values = { ...OPPONENT, bucket, reply: last.bucket };
  return last.taken
    ? tn(
        "After {bucket}, {name} floods from {reply}, takes {n} bucket and can win whatever you do.",
        "After {bucket}, {name} floods from {reply}, takes {n} buckets and can win whatever you do.",
        last.taken,
        values,
      )
    : t("After {bucket}, {name} fills {reply} and can win whatever you do.", values);
}
