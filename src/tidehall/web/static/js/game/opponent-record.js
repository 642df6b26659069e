// How the visitor has done against one of the five opponents.

import { Icon } from "../components/icons.js";
import { me } from "../lib/house.js";
import { joinWithDots, t, tn } from "../lib/i18n.js";
import { preferences } from "../lib/preferences.js";
import { html } from "../lib/ui.js";
import { Face, OPPONENTS } from "./opponents.js";

/** @param {Api["LadderOpponent"]} opponent */
export function recordInWords({ wins, draws, losses }) {
  if (!(wins || draws || losses)) return t("Not played yet");
  const counts = [
    tn("{n} win", "{n} wins", wins),
    ...(draws ? [tn("{n} draw", "{n} draws", draws)] : []),
    tn("{n} loss", "{n} losses", losses),
  ];
  // A line must not break between a number and its word.
  return joinWithDots(...counts.map((count) => count.replaceAll(" ", "\u00a0")));
}

/** A face, with a tick once it is beaten. @param {{level: string, beaten?: boolean}} props */
export const Portrait = ({ level, beaten }) => html`
  <span class="opponent-portrait">
    <${Face} level=${level} />
    ${
      beaten &&
      html`
        <span class="opponent-tick"><${Icon} name="check" label=${t("Beaten")} /></span>
      `
    }
  </span>
`;

/**
 * One's own scores have only names. A person at this screen who has an opponent's gets no face.
 * @param {{name: string, ledger: string}} props
 */
export function FaceInScores({ name, ledger }) {
  const people = [me.get()?.name, ...preferences.get().names];
  if (ledger !== "own" || people.includes(name)) return null;
  const level = Object.keys(OPPONENTS).find((each) => OPPONENTS[each] === name.replace(/ \d$/, ""));
  return html`
    <${Face} level=${level} />
  `;
}
