// What the coach found in a finished game: who stood better, and the turning points.
// The graph, the outlooks and a turning point are all of the move that the replay's bar names.

import { Emblem } from "../../game/emblem.js";
import { nameOf } from "../../game/players.js";
import { number, t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { Graph } from "./graph.js";

/**
 * @typedef {{review: Review, views: View[], at: number, go: (to: number) => void,
 *   answers: import("./answers.js").Answers}} ReviewProps
 */

export const percent = (/** @type {number} */ share) => number(share, { style: "percent" });

/** @param {ReviewProps} props */
export function Findings({ review, views, at, go, answers }) {
  const [view] = views;
  const { chances } = review.moments[at];
  return html`
    <h2>${t("Who stood better")}</h2>
    <${Graph} review=${review} at=${at} go=${go} />
    <ul class="outlooks">
      ${chances.map(
        (chance, each) => html`
          <li>
            <${Emblem} seat=${each} />
            <bdi>${nameOf(view, each)}</bdi>
            <strong>${percent(chance)}</strong>
          </li>
        `,
      )}
    </ul>
    <h2>${t("Turning points")}</h2>
    <${TurningPoints} review=${review} at=${at} go=${go} answers=${answers} />
  `;
}

/** @param {Omit<ReviewProps, "views">} props */
function TurningPoints({ review, at, go, answers }) {
  if (!review.turning_points.length)
    return html`
      <p class="hint">${t("None: no single filling changed much.")}</p>
    `;
  /** @param {TurningPoint} point */
  const show = (point) => {
    go(point.move);
    document.querySelector(".stage-board")?.scrollIntoView({ block: "nearest" });
  };
  /** @param {TurningPoint} point */
  const label = ({ move, played, better }) =>
    answers.isHidden(move)
      ? t("Move {number}: {played} (better: ?)", { number: move, played })
      : t("Move {number}: {played} (better: {better})", { number: move, played, better });
  return html`
    <ol class="turning-points">
      ${review.turning_points.map(
        (point, index) => html`
          <li>
            <button aria-current=${point.move === at} onClick=${() => show(point)}>
              <i aria-hidden="true">${index + 1}</i>
              <${Emblem} seat=${point.seat} />
              <span>${label(point)}</span>
              <span class="loss">${percent(point.chance_played - point.chance_better)}</span>
            </button>
          </li>
        `,
      )}
    </ol>
  `;
}
