// The rules in a few lines. A party's guests may not be able to reach the pages of rules.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

const conflux = () => [
  t("Tap two squares. A pair wins its money, uncovers part of a phrase, and you go again."),
  t("After a pair you may solve the puzzle for a bonus. Whoever has more money wins."),
  t("Not playing? Guess the phrase on your phone after each pair. The earlier, the more points."),
];

/** @param {Party["options"]} options */
const flut = ({ direction, borders }) => [
  t("Tap an empty bucket, or one of your own, to fill it by a third."),
  direction === "diagonal"
    ? t("A full bucket is yours for good. It floods its diagonal neighbours, and takes them over.")
    : t("A full bucket is yours for good. It floods its neighbours, and takes them over."),
  ...(borders === false
    ? [t("A flood that goes over the edge comes back on the other side.")]
    : []),
  t("Whoever has the most full buckets wins."),
];

/** Of the running game, or else of the next. @param {{party: Party}} props */
export function HowItGoes({ party }) {
  const game = party.status === "playing" ? party.on_stage?.game : party.options.game;
  const format = party.teams.length
    ? t("Your team’s members take its turns one after another.")
    : t("The winner stays on, and the next in line challenges.");
  return html`
    <ol class="phone-rules">
      ${[...(game === "flut" ? flut(party.options) : conflux()), format].map(
        (line) => html`
          <li>${line}</li>
        `,
      )}
    </ol>
  `;
}
